// Finds in a revised text the passage that a person confirmed in an earlier one.
import type { Document } from "@/lib/documents/document";
import { overlaps, type Span } from "@/lib/text/span";
import { findPassage } from "./find-passage";

/** Long enough to reach past a citation or a heading that both copies of a sentence share. */
const SURROUNDINGS = 400;

export interface ConfirmedPassage {
  /** The ways in which it may now read: as it was, or with its correction. */
  wordings: string[];
  /** Where it stood. Null when it had no place in the last text. */
  was: Passage | null;
}

interface Passage {
  document: Document;
  span: Span;
}

export interface Followed {
  span: Span | null;
  /** Where the same words stand and are another passage. */
  lookalikes: Span[];
}

/** How many characters agree, going outwards from both ends of the two passages. */
function sharedSurroundings(one: Passage, other: Passage): number {
  const run = (end: 0 | 1, step: 1 | -1): number => {
    const charOf = ({ document, span }: Passage, away: number): string =>
      document.text.charAt(span[end] + step * away - (step < 0 ? 1 : 0));
    let length = 0;
    while (length < SURROUNDINGS && charOf(one, length) === charOf(other, length)) length += 1;
    return length;
  };
  return run(0, -1) + run(1, 1);
}

function passagesIn(document: Document, wordings: string[]): Passage[] {
  const spans = [...new Set(wordings)].flatMap((words) => findPassage(document, words));
  return spans.map((span) => ({ document, span }));
}

/** A chapter may say the same thing twice. What surrounds each copy tells them apart, as offsets cannot. */
export function followPassage(document: Document, { wordings, was }: ConfirmedPassage): Followed {
  const candidates = passagesIn(document, wordings);
  if (!was) {
    const [only, ...others] = candidates.map(({ span }) => span);
    const isSure = only && others.every((span) => overlaps(span, only));
    return { span: isSure ? only : null, lookalikes: [] };
  }

  const twins = passagesIn(was.document, wordings).filter(({ span }) => !overlaps(span, was.span));
  const ranked = candidates
    .map((candidate) => {
      const shared = sharedSurroundings(was, candidate);
      const isTwin = twins.some((twin) => sharedSurroundings(twin, candidate) > shared);
      return { span: candidate.span, shared, isTwin };
    })
    .sort((one, other) => other.shared - one.shared);
  return {
    span: ranked.find(({ isTwin }) => !isTwin)?.span ?? null,
    lookalikes: ranked.filter(({ isTwin }) => isTwin).map(({ span }) => span),
  };
}

import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import type { Mention } from "@/lib/pipelines/attribution/rules/names";
import { hasVerb, mentionIn } from "@/lib/pipelines/attribution/rules/subject";
import { isAdverb, segmentsOf, spanOf, type Word } from "@/lib/pipelines/attribution/rules/words";
import type { Span } from "@/lib/text/span";

/** What one sentence reports, before its speaker is worked out. */
export interface Report {
  /** Two parts where the cue interrupts. */
  parts: Word[][];
  mention: Mention | null;
  /** The speaker and the cue. */
  evidence: Span;
  /** The speaker is borrowed from an earlier verb, as in "..., adding that". */
  isBorrowed?: boolean;
  /** "According to the BBC, Okafor said ...": the BBC. */
  via?: Mention | null;
  doubt?: string;
}

/** A name, a description and a clause on either. */
const MOST_DESCRIPTIONS = 2;

export function hasQuotation(words: Word[]): boolean {
  return words.some((word) => word.quotation);
}

export function isStatement(words: Word[]): boolean {
  return hasQuotation(words) || hasVerb(words);
}

/** What "I think" and "we note" lead into is the writer's own. */
export function isWriter(mention: Mention | null): boolean {
  return mention?.words.length === 1 && isListed(mention.words[0], "ownPronouns");
}

/**
 * Where a speaker that starts at `start` ends, with the description that follows a name. If the
 * claim is still to come, the last segment is left for it.
 */
export function speakerEnd(words: Word[], start: number, claimFollows: boolean): number {
  const [first = [], ...others] = segmentsOf(words.slice(start));
  const quotation = first.findIndex((word) => word.quotation);
  if (quotation > 0) return start + quotation;
  const candidates = claimFollows ? others.slice(0, -1).slice(0, MOST_DESCRIPTIONS) : others;
  let end = start + first.length;
  for (const segment of candidates) {
    const isParticiple = claimFollows && /^[a-z]+(?:ed|ing)$/.test(segment[0]?.text ?? "");
    const describes = isParticiple || isListed(segment[0], "relatives") || !isStatement(segment);
    if (!describes || (claimFollows && isListed(segment[0], "prepositions"))) break;
    end += segment.length;
  }
  return end;
}

/** Whether the words after a tag are still the speaker's, and not the writer's own addition. */
function resumes(before: Word[], [next]: Word[]): boolean {
  if (!next || next.quotation) return next !== undefined;
  if (next.pause === "semicolon" || next.key.endsWith("ing")) return false;
  const turnsAway = isListed(next, "relatives", "conjunctions", "subordinators", "prepositions");
  return !turnsAway && !hasQuotation(before.slice(-1));
}

/** The report of a sentence whose words `from` to `to` are a tag, such as "Okafor said". */
export function reportAround(
  words: Word[],
  [from, to]: [number, number],
  speaker: Word[],
): Report | null {
  const [before, after] = [words.slice(0, from), words.slice(to)];
  const isLeadIn =
    before.at(-1)?.key === "that" ||
    before.every((word) => isAdverb(word) || isListed(word, "conjunctions"));
  const goesOn = isLeadIn || !isStatement(before) || resumes(before, after);
  const parts = [isLeadIn ? [] : before, goesOn ? after : []].filter((part) => part.length > 0);
  const mention = mentionIn(speaker);
  if (!mention || parts.length === 0) return null;
  if (isWriter(mention) && !hasQuotation(parts.flat())) return null;
  return { parts, mention, evidence: spanOf(words.slice(from, to)) };
}

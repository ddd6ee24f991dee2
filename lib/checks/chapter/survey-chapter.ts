import { blockIndexAt, blockText, headingPath } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { readChapter, type ChapterText } from "@/lib/formats/chapter/read-chapter";
import { overlaps, type Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";
import { followPassage, type ConfirmedPassage } from "./follow-passage";
import { placeClaims, type Placement } from "./place-claims";

export type Objective = ChapterText["objectives"][number];

/** Where a claim stands in a chapter's text. */
export interface Place {
  placement: "exact" | "guessed" | "confirmed";
  start: number;
  end: number;
  passage: string;
  section: string;
}

export interface SoughtClaim {
  text: string;
  /** The place that a person confirmed for it. */
  confirmed: ConfirmedPassage | null;
}

export interface Survey {
  objectives: Objective[];
  found: { text: string; sourceIds: string[]; place: Place }[];
  /** One for each claim that was sought. */
  places: (Place | null)[];
}

export function placeAt(document: Document, span: Span, placement: Place["placement"]): Place {
  const block = document.blocks[blockIndexAt(document, span[0])];
  const heading = block && headingPath(document, block).at(-1);
  return {
    placement,
    start: span[0],
    end: span[1],
    passage: squeezeSpaces(document.text.slice(...span)),
    section: heading ? blockText(document, heading) : "",
  };
}

function placeOf(
  document: Document,
  { confirmed }: SoughtClaim,
  guess: Placement | null,
): Place | null {
  const followed = confirmed && followPassage(document, confirmed);
  if (followed?.span) return placeAt(document, followed.span, "confirmed");
  if (!guess || followed?.lookalikes.some((span) => overlaps(span, guess.span))) return null;
  return placeAt(document, guess.span, guess.isExact ? "exact" : "guessed");
}

/** Reads a chapter's own claims and objectives, and finds where the given claims stand in it. */
export async function surveyChapter(
  markdown: string,
  knownSourceIds: string[],
  sought: SoughtClaim[],
): Promise<Survey> {
  const chapter = await readChapter(markdown, knownSourceIds);
  const { document, objectives } = chapter;
  const guesses = placeClaims(
    chapter,
    sought.map(({ text }) => text),
  );
  return {
    objectives,
    found: chapter.claims.map(({ text, sourceIds, span }) => {
      return { text, sourceIds, place: placeAt(document, span, "exact") };
    }),
    places: sought.map((claim, index) => placeOf(document, claim, guesses[index] ?? null)),
  };
}

/** Whether a list of claims is about this text: at least half of them have a place in it. */
export async function isAboutChapter(markdown: string, claims: string[]): Promise<boolean> {
  const places = placeClaims(await readChapter(markdown), claims);
  return claims.length > 0 && places.filter(Boolean).length * 2 >= claims.length;
}

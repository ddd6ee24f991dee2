import { blockIndexAt, blockText, headingPath } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { readChapter, type ChapterText } from "@/lib/formats/chapter/read-chapter";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";
import { findPassage, placeClaims } from "./place-claims";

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
  /** Words that a person confirmed as its place, in the order in which to try them. */
  confirmedPassages: string[];
  /** Where it stood before, which decides between passages with the same words. */
  near: number;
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

function confirmedPlace(
  document: Document,
  { confirmedPassages, near }: SoughtClaim,
): Place | null {
  for (const passage of confirmedPassages) {
    const [nearest] = findPassage(document, passage).sort((one, other) => {
      return Math.abs(one[0] - near) - Math.abs(other[0] - near);
    });
    if (nearest) return placeAt(document, nearest, "confirmed");
  }
  return null;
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
    places: sought.map((claim, index) => {
      const guess = guesses[index];
      const guessed = guess && placeAt(document, guess.span, guess.isExact ? "exact" : "guessed");
      return confirmedPlace(document, claim) ?? guessed ?? null;
    }),
  };
}

/** Whether a list of claims is about this text: at least half of them have a place in it. */
export async function isAboutChapter(markdown: string, claims: string[]): Promise<boolean> {
  const places = placeClaims(await readChapter(markdown), claims);
  return claims.length > 0 && places.filter(Boolean).length * 2 >= claims.length;
}

import type { Span } from "@/lib/text/span";
import type { Stretch } from "./stretch";

/** Returns the passage unchanged when there is nowhere to go. */
export type Move = (passage: Span, stretch: Stretch) => Span;

/** A quote stops before the comma that joins it to the rest of its sentence. */
function wordEnds(stretch: Stretch): number[] {
  return stretch
    .words()
    .map((word) => (/.[,;:]$/.test(stretch.slice(word)) ? word[1] - 1 : word[1]));
}

function wordStarts(stretch: Stretch): number[] {
  return stretch.words().map(([start]) => start);
}

function sentenceEnds(stretch: Stretch): number[] {
  return stretch.sentences().map(([, end]) => end);
}

function growEnd(stopsOf: (stretch: Stretch) => number[]): Move {
  return ([start, end], stretch) => [start, stopsOf(stretch).find((stop) => stop > end) ?? end];
}

function shrinkEnd(stopsOf: (stretch: Stretch) => number[]): Move {
  return ([start, end], stretch) => {
    const words = stretch.words().filter((word) => word[0] < end);
    // Dropping only a comma would look as if the key had done nothing.
    const before = words.at(-1)?.[0] ?? end;
    return [start, stopsOf(stretch).findLast((stop) => stop <= before && stop > start) ?? end];
  };
}

/** From part of a sentence, the first step takes the whole of it. */
const nextSentence: Move = (passage, stretch) =>
  stretch.sentences().find(([, end]) => end > passage[1]) ?? passage;

const previousSentence: Move = (passage, stretch) =>
  stretch.sentences().findLast(([start]) => start < passage[0]) ?? passage;

const growStart: Move = ([start, end], stretch) => [
  wordStarts(stretch).findLast((stop) => stop < start) ?? start,
  end,
];

const shrinkStart: Move = ([start, end], stretch) => [
  wordStarts(stretch).find((stop) => stop > start && stop < end) ?? start,
  end,
];

const MOVES: Record<string, { plain: Move; shifted: Move }> = {
  ArrowDown: { plain: nextSentence, shifted: growEnd(sentenceEnds) },
  ArrowUp: { plain: previousSentence, shifted: shrinkEnd(sentenceEnds) },
  ArrowRight: { plain: growEnd(wordEnds), shifted: shrinkStart },
  ArrowLeft: { plain: shrinkEnd(wordEnds), shifted: growStart },
};

/** The workbench moves with J and K, so here they move too. */
const ALIASES: Record<string, string> = { j: "ArrowDown", k: "ArrowUp" };

const MIRRORED: Record<string, string> = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

export function moveForKey(
  { key, shiftKey }: { key: string; shiftKey: boolean },
  isRightToLeft = false,
): Move | undefined {
  const arrow = ALIASES[key.toLowerCase()] ?? key;
  const moves = MOVES[isRightToLeft ? (MIRRORED[arrow] ?? arrow) : arrow];
  return shiftKey ? moves?.shifted : moves?.plain;
}

/** The first that starts in view, or else the one that fills it. */
export function firstSentenceIn(view: Span, stretch: Stretch): Span | null {
  const touching = stretch.sentences().filter(([start, end]) => end > view[0] && start < view[1]);
  return touching.find(([start]) => start >= view[0]) ?? touching[0] ?? null;
}

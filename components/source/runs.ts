import { overlaps, type Span } from "@/lib/text/span";

/** Where two overlap, the earlier kind here is the one seen. */
export const HIGHLIGHT_KINDS = ["chosen", "found", "focus", "mark", "flagged", "claim"] as const;

export type HighlightKind = (typeof HIGHLIGHT_KINDS)[number];
export type Highlights = Record<HighlightKind, Span[]>;

/** Words that a correction replaces. They are drawn crossed out, with the new ones after them. */
export interface Replacement {
  span: Span;
  text: string;
}

export interface Run {
  span: Span;
  kind: HighlightKind | null;
  isStruck: boolean;
}

export function highlightsWithin(highlights: Highlights, within: Span): Highlights {
  const touching = (spans: Span[]): Span[] => spans.filter((span) => overlaps(span, within));
  const { chosen, found, focus, mark, flagged, claim } = highlights;
  return {
    chosen: touching(chosen),
    found: touching(found),
    focus: touching(focus),
    mark: touching(mark),
    flagged: touching(flagged),
    claim: touching(claim),
  };
}

/** Cuts a block into stretches that each have one look, with nothing lost or repeated. */
export function runsOf(block: Span, highlights: Highlights, struck: Span[]): Run[] {
  const edges = [...HIGHLIGHT_KINDS.flatMap((kind) => highlights[kind]), ...struck].flat();
  const inner = edges.filter((edge) => edge > block[0] && edge < block[1]);
  const ends = [...new Set([...inner, block[1]])].sort((one, other) => one - other);

  const runs: Run[] = [];
  let start = block[0];
  for (const end of ends) {
    const piece: Span = [start, end];
    const isIn = (spans: Span[]): boolean => spans.some((span) => overlaps(span, piece));
    const kind = HIGHLIGHT_KINDS.find((each) => isIn(highlights[each])) ?? null;
    const isStruck = isIn(struck);
    const previous = runs.at(-1);
    if (previous?.kind === kind && previous.isStruck === isStruck) previous.span[1] = end;
    else runs.push({ span: piece, kind, isStruck });
    start = end;
  }
  return runs;
}

/** Leaves out the words that both wordings begin and end with. `old` is the text of its span. */
export function narrowed({ span, text }: Replacement, old: string): Replacement {
  const [before, after] = [wordsWithSpans(old), text.split(" ").filter(Boolean)];
  // One old word always stays crossed out, since the new ones are drawn after it.
  const isSame = (at: 0 | -1): boolean => before.length > 1 && before.at(at)?.word === after.at(at);
  for (const at of [0, -1] as const) {
    while (isSame(at)) {
      before.splice(at, 1);
      after.splice(at, 1);
    }
  }
  const [start = 0, end = old.length] = [before[0]?.span[0], before.at(-1)?.span[1]];
  return { span: [span[0] + start, span[0] + end], text: after.join(" ") };
}

function wordsWithSpans(text: string): { word: string; span: Span }[] {
  return Array.from(text.matchAll(/\S+/g), ({ 0: word, index }) => {
    return { word, span: [index, index + word.length] };
  });
}

import { alignWords } from "@/lib/text/align";
import { itemAt } from "@/lib/text/item-at";
import { likelyPlaces } from "@/lib/text/likely-places";
import type { SearchableText } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";
import { type Token, tokenize } from "@/lib/text/tokens";

/** A word that the quote and the source share: its index in the quote, and the source's token. */
export interface Anchor {
  quoteIndex: number;
  token: Token;
  /** No word of the source lies between this anchor and the one aligned before it. */
  followsPrevious: boolean;
}

export interface Search {
  source: SearchableText;
  quote: string;
  words: Token[];
  /** Breaks a tie between places, as the locator does. */
  isPreferred: (span: Span) => boolean;
}

interface Placement {
  score: number;
  anchors: Anchor[];
  /** The words at the edges of a place may be cut, and the passage may go on past them. */
  reachesEdge: boolean;
}

/** A run shorter than this can be found anywhere by chance. */
const MIN_RUN = 3;

/** The words that the quote shares with its nearest passage, or with several that it stitches. */
export function findAnchors(search: Search): Anchor[] {
  const anchors = bestAnchors(search, [0, search.words.length], [0, search.source.text.length]);
  const firstRun = anchors.findIndex((_, index) => isRun(anchors, index));
  if (firstRun < 0) return anchors;
  const lastRunEnd = anchors.findLastIndex((_, index) => isRun(anchors, index)) + MIN_RUN;

  // What lies outside the firm middle may have been copied from somewhere else.
  const [first, last] = [itemAt(anchors, firstRun), itemAt(anchors, lastRunEnd - 1)];
  const head = copiedWords(search, [0, first.quoteIndex], [0, first.token.start]);
  const tail = copiedWords(
    search,
    [last.quoteIndex + 1, search.words.length],
    [last.token.end, search.source.text.length],
  );
  return [
    ...betterOf(anchors.slice(0, firstRun), head),
    ...anchors.slice(firstRun, lastRunEnd),
    ...betterOf(anchors.slice(lastRunEnd), tail),
  ];
}

/** One changed word can make the end of a quote equal to some other passage, but two seldom do. */
function betterOf(near: Anchor[], far: Anchor[]): Anchor[] {
  return far.length >= near.length + MIN_RUN ? far : near;
}

/** Anchors for a range of the quote's words, if runs of the source account for all of them. */
function copiedWords(search: Search, [from, to]: Span, within: Span): Anchor[] {
  if (to - from < MIN_RUN) return [];
  const anchors = bestAnchors(search, [from, to], within);
  const start = anchors.findIndex((_, index) => isRun(anchors, index));
  if (start < 0) return [];
  let end = start + MIN_RUN;
  while (isRun(anchors, end - MIN_RUN + 1)) end++;

  const [first, last] = [itemAt(anchors, start), itemAt(anchors, end - 1)];
  const all = [
    ...copiedWords(search, [from, first.quoteIndex], [within[0], first.token.start]),
    ...anchors.slice(start, end),
    ...copiedWords(search, [last.quoteIndex + 1, to], [last.token.end, within[1]]),
  ];
  return all.length === to - from ? all : [];
}

/** Whether MIN_RUN anchors from `index` on are neighbours, in the quote and in the source. */
function isRun(anchors: Anchor[], index: number): boolean {
  const run = anchors.slice(index, index + MIN_RUN);
  const follows = (anchor: Anchor, at: number): boolean =>
    at === 0 ||
    (anchor.quoteIndex === itemAt(run, at - 1).quoteIndex + 1 && anchor.followsPrevious);
  return run.length === MIN_RUN && run.every(follows);
}

function bestAnchors(search: Search, [from, to]: Span, within: Span): Anchor[] {
  const { source, quote, words, isPreferred } = search;
  const phrase = quote.slice(itemAt(words, from).start, itemAt(words, to - 1).end);
  let best: Placement = { score: 0, anchors: [], reachesEdge: false };

  for (const place of likelyPlaces(source, phrase, within)) {
    let placement = alignAt(search, [from, to], place);
    if (placement.reachesEdge) {
      const start = Math.max(within[0], place[0] - phrase.length);
      const end = Math.min(within[1], place[1] + phrase.length);
      placement = alignAt(search, [from, to], [start, end]);
    }
    const { score, anchors } = placement;
    if (score < best.score || anchors.length === 0) continue;
    const span: Span = [itemAt(anchors, 0).token.start, itemAt(anchors, -1).token.end];
    if (score > best.score || isPreferred(span)) best = placement;
  }
  return best.anchors;
}

function alignAt({ source, words }: Search, [from, to]: Span, place: Span): Placement {
  const tokens = tokenize(source.text, place);
  const keysOf = (some: Token[]): string[] => some.map(({ key }) => key);
  const { score, pairs } = alignWords(keysOf(words.slice(from, to)), keysOf(tokens));
  const anchors: Anchor[] = [];
  let reachesEdge = false;
  let previous: number | null = null;
  for (const { inPhrase, inPassage } of pairs) {
    const token = itemAt(tokens, inPassage);
    anchors.push({
      quoteIndex: from + inPhrase,
      token,
      followsPrevious: previous === inPassage - 1,
    });
    reachesEdge ||= inPassage <= 1 || inPassage >= tokens.length - 2;
    previous = inPassage;
  }
  return { score, anchors, reachesEdge };
}

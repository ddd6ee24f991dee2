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
  /** No word lies between this anchor and the one aligned before it, on either side. */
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
  /** The first and last words were both found, so no more of the source need be read. */
  hasBothEnds: boolean;
}

const NOWHERE: Placement = { score: 0, anchors: [], reachesEdge: false, hasBothEnds: false };

/** A run shorter than this can be found anywhere by chance. */
const MIN_RUN = 3;
/** Room round a place for the words that a quote may have skipped, in characters. */
const MARGIN = 72;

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
  if (index + MIN_RUN > anchors.length) return false;
  for (let next = index + 1; next < index + MIN_RUN; next++) {
    if (!itemAt(anchors, next).followsPrevious) return false;
  }
  return true;
}

function bestAnchors(search: Search, [from, to]: Span, within: Span): Anchor[] {
  const { source, quote, words, isPreferred } = search;
  const phrase = quote.slice(itemAt(words, from).start, itemAt(words, to - 1).end);
  let best = NOWHERE;

  for (const place of likelyPlaces(source, phrase, within)) {
    let placement = alignAt(search, [from, to], place);
    if (placement.reachesEdge || !placement.hasBothEnds) {
      placement = alignAt(search, [from, to], widened(place, MARGIN, within));
    }
    if (placement.reachesEdge) {
      placement = alignAt(search, [from, to], widened(place, MARGIN + phrase.length, within));
    }
    const { score, anchors } = placement;
    if (score < best.score || anchors.length === 0) continue;
    const span: Span = [itemAt(anchors, 0).token.start, itemAt(anchors, -1).token.end];
    if (score > best.score || isPreferred(span)) best = placement;
  }
  return best.anchors;
}

function widened([start, end]: Span, margin: number, within: Span): Span {
  return [Math.max(within[0], start - margin), Math.min(within[1], end + margin)];
}

function alignAt({ source, words }: Search, [from, to]: Span, place: Span): Placement {
  const tokens = tokenize(source.text, place);
  const { score, pairs } = alignWords(words.slice(from, to), tokens);
  const anchors: Anchor[] = [];
  let previous = { inPhrase: -2, inPassage: -2 };
  for (const pair of pairs) {
    anchors.push({
      quoteIndex: from + pair.inPhrase,
      token: itemAt(tokens, pair.inPassage),
      followsPrevious:
        pair.inPhrase === previous.inPhrase + 1 && pair.inPassage === previous.inPassage + 1,
    });
    previous = pair;
  }
  const [first, last] = [pairs[0], pairs.at(-1)];
  if (!first || !last) return NOWHERE;
  return {
    score,
    anchors,
    reachesEdge: first.inPassage <= 1 || last.inPassage >= tokens.length - 2,
    hasBothEnds: first.inPhrase === 0 && from + last.inPhrase === to - 1,
  };
}

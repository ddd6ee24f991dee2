import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import { type Change, dropsNoteAt, type Insertion } from "../changes/change";
import type { Token, Wrapper } from "./tokens";

/** The Markdown that cites a source, with the space before it. */
export type Cite = (sourceId: string) => string;

const isShown = ({ kind }: Token): boolean => kind === "character" || kind === "space";

function newTokens({ kind, text }: Insertion, at: number, cite: Cite): Token[] {
  const token = (of: Token["kind"], source: string, wrapper?: Wrapper): Token => {
    const shown = of === "words" || of === "space" ? source : "";
    return { kind: of, source, shown, at, wrapper };
  };
  if (kind === "citation") return [token("citation", cite(text))];
  if (kind === "code") {
    const wrapper: Wrapper = { type: "inlineCode", isTouched: true };
    return [token("open", "`", wrapper), token("words", text), token("close", "`", wrapper)];
  }
  // Space at either end stands apart, because emphasis may neither start nor end with it.
  const parts = text.split(/(^ | $)/).filter((part) => part !== "");
  return parts.map((part) => token(part === " " ? "space" : "words", part));
}

/** For each place between two tokens, the wrappers that are open there. */
function nestingOf(tokens: Token[]): Wrapper[][] {
  const nesting: Wrapper[][] = [[]];
  for (const { kind, wrapper } of tokens) {
    const open = itemAt(nesting, -1);
    if (!wrapper) nesting.push(open);
    else nesting.push(kind === "open" ? [...open, wrapper] : open.slice(0, -1));
  }
  return nesting;
}

/** The places between tokens, first and last, that a change's new words could take. */
function roomFor(tokens: Token[], { span: [start, end] }: Change): [number, number] {
  let first = countWhile(tokens.length, (index) => itemAt(tokens, index).at < start);
  let last = countWhile(tokens.length, (index) => itemAt(tokens, index).at < end);
  const isMarkup = (index: number): boolean =>
    index < tokens.length && !isShown(itemAt(tokens, index));
  if (first < last) {
    while (first < last && isMarkup(first)) first++;
    return [first, last];
  }
  // After a space, markup has the offset of that space.
  while (first > 0 && isMarkup(first - 1)) first--;
  while (isMarkup(last)) last++;
  return [first, last];
}

/** New words take only the markup that all the words they replace have, or both their neighbours. */
function placeFor(change: Change, [first, last]: [number, number], nesting: Wrapper[][]): number {
  const followsNotes = change.inserted[0]?.kind === "citation";
  let place = first;
  for (let index = first; index <= last; index++) {
    const deeper = itemAt(nesting, index).length - itemAt(nesting, place).length;
    if (deeper < 0 || (deeper === 0 && followsNotes)) place = index;
  }
  while (change.isOutsideCode && itemAt(nesting, place).at(-1)?.type === "inlineCode") place++;
  return place;
}

function isEmptyPair(first: Token | undefined, second: Token): boolean {
  if (first?.kind === "open") return second.kind === "close";
  const name = first?.kind === "other" && /^<([a-z]+)[^<>]*>$/i.exec(first.source)?.[1];
  return typeof name === "string" && name !== "a" && second.source === `</${name}>`;
}

/** Drops markup that has lost its words, and moves space out of the ends of what is left. */
function tidied(tokens: Token[], seams: Set<Token>): Token[] {
  const tidy: Token[] = [];
  const push = (token: Token): void => {
    const last = tidy.at(-1);
    const isOpening = last?.kind === "open" && last.wrapper?.isTouched;
    const isClosing = token.kind === "close" && token.wrapper?.isTouched;
    if (isEmptyPair(last, token) && (isClosing || seams.has(token))) {
      tidy.pop();
    } else if (
      last &&
      ((isOpening && token.kind === "space") || (isClosing && last.kind === "space"))
    ) {
      tidy.pop();
      seams.add(token).add(last);
      push(token);
      push(last);
    } else if (
      token.kind !== "space" ||
      (last && !(last.kind === "space" && isSeam(last, token)))
    ) {
      tidy.push(token);
    }
  };
  const isSeam = (...pair: Token[]): boolean => pair.some((token) => seams.has(token));
  for (const token of tokens) push(token);
  while (tidy.at(-1)?.kind === "space") tidy.pop();
  return tidy;
}

/** A stretch's tokens with the changes made. It marks the wrappers that they touch. */
export function changedTokens(tokens: Token[], changes: Change[], cite: Cite): Token[] {
  const nesting = nestingOf(tokens);
  const gone = new Set<number>();
  const added = new Map<number, Token[]>();
  const seams = new Set<Token>();
  for (const change of changes) {
    const [start, end] = change.span;
    const [first, last] = roomFor(tokens, change);
    let after = last;
    while (after < tokens.length && !isShown(itemAt(tokens, after))) after++;
    for (let index = first; index < after; index++) {
      const token = itemAt(tokens, index);
      const isCut = isShown(token) && start <= token.at && token.at < end;
      if (isCut || (token.kind === "note" && dropsNoteAt(change, token.at))) gone.add(index);
    }
    for (const token of tokens.slice(Math.max(0, first - 1), after + 1)) {
      if (token.wrapper) token.wrapper.isTouched = true;
      seams.add(token);
    }
    for (const wrapper of itemAt(nesting, first)) wrapper.isTouched = true;
    const place = placeFor(change, [first, last], nesting);
    const inserted = change.inserted.flatMap((insertion) => newTokens(insertion, start, cite));
    for (const token of inserted) seams.add(token);
    added.set(place, [...(added.get(place) ?? []), ...inserted]);
  }
  const changed = nesting.flatMap((_, index) => {
    const kept = gone.has(index) ? [] : tokens.slice(index, index + 1);
    return [...(added.get(index) ?? []), ...kept];
  });
  return tidied(changed, seams);
}

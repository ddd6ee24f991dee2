import { diffArrays } from "diff";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";
import type { Layout } from "../layout";
import { spansWithin } from "../spans";
import { marksWithin } from "../wording";
import type { Change, Insertion } from "./change";

interface OldWord {
  text: string;
  span: Span;
}

/** The old words from `from` up to `to` give way to new ones. */
interface Hunk {
  from: number;
  to: number;
  added: Insertion[];
}

const CELL_BREAK = " | ";
const WORD =
  / \| |\s+|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}\p{M}]+(?:['’.,-][\p{L}\p{N}\p{M}]+)*|[^]/gu;
const CODE = /``(.+?)``(?!`)|`([^`]+)`/g;
const ENDS_IN_A_STOP = /[.!?。]["”’)]*$/;
const CLOSING = /^["”’)]*[.!?。:;…]+["”’)]*(?![\w.])/;
const LONGEST_CLOSING = 8;
/** Past this many differences a passage is simply replaced, as comparing would take too long. */
const MOST_DIFFERENCES = 1000;
const WIDEST_CITATIONS = 400;

function wordsIn(text: string, [start, end]: Span): OldWord[] {
  return Array.from(text.slice(start, end).matchAll(WORD), ({ 0: word, index }) => ({
    text: word.includes("\t") ? CELL_BREAK : word.replace(/^\s+$/, " "),
    span: [start + index, start + index + word.length],
  }));
}

/** Citations are no words of the passage, so they stay. Each of `code` is a single word. */
function oldWords(text: string, within: Span, marks: Span[], code: Span[]): OldWord[] {
  const parts: OldWord[][] = [];
  let [done] = within;
  for (const span of [...marks, ...code].sort((one, other) => one[0] - other[0])) {
    if (span[0] < done) continue;
    parts.push(wordsIn(text, [done, span[0]]));
    if (code.includes(span)) parts.push([{ text: squeezeSpaces(text.slice(...span)), span }]);
    done = span[1];
  }
  return [...parts.flat(), ...wordsIn(text, [done, within[1]])];
}

function newWords(replacement: string, marksCode: boolean): Insertion[] {
  const plain = (text: string): Insertion[] =>
    (text.match(WORD) ?? []).map((word) => ({ kind: "words", text: word }));
  const parts: Insertion[][] = [];
  let done = 0;
  for (const match of marksCode ? replacement.matchAll(CODE) : []) {
    const code = (match[1] ?? match[2] ?? "").trim();
    if (code === "") continue;
    parts.push(plain(replacement.slice(done, match.index)), [{ kind: "code", text: code }]);
    done = match.index + match[0].length;
  }
  return [...parts.flat(), ...plain(replacement.slice(done))];
}

function hunksOf(old: OldWord[], added: Insertion[], text: string): Hunk[] {
  // The last full stop is paired with the last, so that a citation before it stays at the end.
  const kept = old.at(-1)?.text === added.at(-1)?.text ? -1 : undefined;
  const [before, after] = [old.slice(0, kept), added.slice(0, kept)];
  const textsOf = (words: { text: string }[]): string[] => words.map((word) => word.text);
  const parts = diffArrays(textsOf(before), textsOf(after), { maxEditLength: MOST_DIFFERENCES });
  if (!parts) return [{ from: 0, to: before.length, added: after }];

  const hunks: Hunk[] = [];
  let [from, next] = [0, 0];
  for (const [at, part] of parts.entries()) {
    const to = part.added ? from : from + part.count;
    const words = part.removed ? [] : after.slice(next, (next += part.count));
    const previous = hunks.at(-1)?.to === from ? hunks.at(-1) : undefined;
    // Two changed words with a space between them read better as one change.
    const isBridge =
      previous !== undefined &&
      at < parts.length - 1 &&
      part.value.join("") === " " &&
      !text.slice(...(old[from]?.span ?? [0, 0])).includes("\n\n");
    if (part.added || part.removed || isBridge) {
      if (previous) Object.assign(previous, { to, added: [...previous.added, ...words] });
      else hunks.push({ from, to, added: words });
    }
    from = to;
  }
  return hunks;
}

function joined(words: Insertion[]): Insertion[] {
  const insertions: Insertion[] = [];
  for (const word of words) {
    const last = insertions.at(-1);
    if (last?.kind === word.kind) last.text += word.text;
    else insertions.push({ ...word });
  }
  return insertions;
}

/** A passage may stop short of its full stop, which a replacement that has one must not double. */
function withItsFullStop(layout: Layout, [start, end]: Span, replacement: string): Span {
  const { text } = layout.document;
  const [mark] = marksWithin(layout, [end, end + WIDEST_CITATIONS]);
  const stop = mark?.[0] === end ? mark[1] : end;
  const closing = CLOSING.exec(text.slice(stop, stop + LONGEST_CLOSING))?.[0];
  const isClosed = stop === end && ENDS_IN_A_STOP.test(text.slice(start, end));
  if (closing === undefined || isClosed) return [start, end];
  const bothStop = ENDS_IN_A_STOP.test(replacement) && ENDS_IN_A_STOP.test(closing);
  return bothStop || replacement.endsWith(closing) ? [start, stop + closing.length] : [start, end];
}

/** The fewest changes that turn a passage into its replacement. */
export function rewording(layout: Layout, passage: Span, written: string): Change[] {
  const { text } = layout.document;
  const replacement = squeezeSpaces(written.replace(/\p{Cc}/gu, " "));
  const within = withItsFullStop(layout, passage, replacement);
  const code = spansWithin(layout.markup.code, within);
  const marksCode = code.length > 0 && replacement.search(CODE) >= 0;
  const marks = marksWithin(layout, within).filter(
    (span) => !replacement.includes(squeezeSpaces(text.slice(...span))),
  );
  const old = oldWords(text, within, marks, marksCode ? code : []);

  return hunksOf(old, newWords(replacement, marksCode), text).flatMap(({ from, to, added }) => {
    const spans: Span[] = [];
    for (const { span } of old.slice(from, to)) {
      const last = spans.at(-1);
      if (last?.[1] === span[0]) last[1] = span[1];
      else spans.push([...span]);
    }
    const point = from === 0 ? within[0] : itemAt(old, from - 1).span[1];
    if (spans.length === 0) spans.push([point, point]);
    return spans.map((span, at): Change => ({
      span,
      inserted: at === 0 ? joined(added) : [],
      isOutsideCode: marksCode,
    }));
  });
}

import { isListed } from "@/lib/checks/meaning/lexicon";
import { blockIndexAt } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { widenToSentences } from "@/lib/text/sentences";
import type { Span } from "@/lib/text/span";
import type { Token } from "@/lib/text/tokens";

/** No real sentence reaches further than this from a quote, and the bound keeps the work small. */
const REACH = 500;

/** How firmly two neighbouring words are divided. */
export const Division = { None: 0, Conjunction: 1, Comma: 2, Semicolon: 3 } as const;
export type Division = (typeof Division)[keyof typeof Division];

/** The span, widened to the whole of the sentences that it starts and ends in. */
export function sentencesAround(document: Document, [start, end]: Span): Span {
  const { text, blocks } = document;
  const from = Math.max(start - REACH, blocks[blockIndexAt(document, start)]?.span[0] ?? 0);
  const to = Math.min(end + REACH, blocks[blockIndexAt(document, end - 1)]?.span[1] ?? end);
  return widenToSentences(text, [start, end], [Math.min(from, start), Math.max(to, end)]);
}

/** What divides `tokens[index]` from the word before it. */
export function divisionBefore(text: string, tokens: Token[], index: number): Division {
  const [previous, token] = [tokens[index - 1], tokens[index]];
  if (!previous || !token) return Division.None;
  const between = text.slice(previous.end, token.start);
  if (/[;•]/.test(between)) return Division.Semicolon;
  // A comma with a conjunction joins two statements that each stand alone.
  if (between.includes(",") && /^(?:and|but|so|yet)$/.test(token.key)) return Division.Semicolon;
  if (/[,()—–\t]| - |--/.test(between)) return Division.Comma;
  return isListed("clauseOpeners", token.key) ? Division.Conjunction : Division.None;
}

import { divide } from "@/lib/pipelines/attribution/divide";
import type { Source } from "@/lib/pipelines/attribution/source";
import { itemAt } from "@/lib/text/item-at";
import { countWhile } from "@/lib/text/sorted";
import { overlaps, type Span } from "@/lib/text/span";

/** A paragraph or a turn, or part of a long one. It never runs across a change of turn. */
export interface Chunk {
  span: Span;
  isTurn: boolean;
  /** A turn's speaker, or those whom the rules found speaking in the prose. */
  speakers: string[];
  /** It starts inside a quotation, so it has no opening mark of its own. */
  startsInQuotation: boolean;
}

const CHUNKS_PER_CALL = 8;
const CHUNK_WORDS = 150;

export function chunksOf({ document, passages, statements }: Source): Chunk[] {
  const startingBefore = (offset: number): number =>
    countWhile(
      statements.length,
      (index) => itemAt(itemAt(statements, index).spans, 0)[0] < offset,
    );
  return passages.flatMap(({ span: whole, turn }) => {
    const own = statements.slice(startingBefore(whole[0]), startingBefore(whole[1]));
    return divide(document.text, whole, CHUNK_WORDS).map((span) => {
      const cued = own.filter(
        ({ spans, confidence }) =>
          confidence !== "ambiguous" && spans.some((part) => overlaps(part, span)),
      );
      return {
        span,
        isTurn: turn !== null,
        speakers: [...new Set((turn ? [turn] : cued).flatMap(({ speaker }) => speaker ?? []))],
        startsInQuotation:
          !turn &&
          own.some(({ quoted }) =>
            quoted.some(([start, end]) => start <= span[0] && span[0] < end),
          ),
      };
    });
  });
}

export function inCalls(chunks: Chunk[]): Chunk[][] {
  return Array.from({ length: Math.ceil(chunks.length / CHUNKS_PER_CALL) }, (_, call) =>
    chunks.slice(call * CHUNKS_PER_CALL, (call + 1) * CHUNKS_PER_CALL),
  );
}

import { z } from "zod";
import type { RestingFinding, StructureProblem } from "@/lib/checks/distillate/report";
import type { QuoteResult } from "@/lib/checks/quote/result";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { viewTask, type TaskView } from "@/lib/features/tasks/task-view";
import type { Transaction } from "@/lib/platform/database/client";
import { query } from "@/lib/platform/database/direct";
import { selectRow } from "@/lib/platform/database/rows";
import { Prisma, type Quote } from "@/lib/platform/generated/client";
import type { QuoteOrigin, QuoteStatus } from "@/lib/platform/generated/enums";
import { found } from "@/lib/platform/refusal";
import type { Span } from "@/lib/text/span";
import { findBatchTask } from "./batch-task";
import { quoteHasFailed } from "./failed-samples";
import { findingsOf, passageOf, resultOf } from "./quote";

/** More grey marks than this on one source would tell a reader nothing, so the nearest are kept. */
const MARKED_QUOTES = 200;

export interface QuoteView {
  id: string;
  origin: QuoteOrigin;
  number: number;
  line: number;
  text: string;
  locator: string;
  words: number;
  status: QuoteStatus;
  findings: RestingFinding[];
  result: QuoteResult | null;
  isDropped: boolean;
}

export interface QuoteCard {
  task: TaskView;
  distillateId: string;
  sourceLabel: string;
  /** Null while no version of the source is admitted. */
  source: { sourceId: string; readingId: string; label: string; title: string } | null;
  /** Null for a task about the whole distillate. */
  quote: QuoteView | null;
  problems: StructureProblem[];
  hasFailedRecheck: boolean;
  focus: Span[];
  /** The distillate's other quotes. */
  marks: Span[];
}

export function viewQuote(quote: Quote): QuoteView {
  const { id, origin, number, line, text, locator, words, status } = quote;
  const read = { findings: findingsOf(quote), result: resultOf(quote) };
  const isDropped = quote.droppedAt !== null;
  return { id, origin, number, line, text, locator, words, status, isDropped, ...read };
}

async function marksBeside(
  db: Transaction,
  distillateId: string,
  own: Quote | null,
): Promise<Span[]> {
  const quotes = await query<Pick<Quote, "id" | "result">>(
    db,
    Prisma.sql`
      SELECT "id", "result" FROM "Quote"
      WHERE "distillateId" = ${distillateId} AND "droppedAt" IS NULL
      ORDER BY abs("line" - ${own?.line ?? 0}), "line" LIMIT ${MARKED_QUOTES}`,
  );
  const others = quotes.filter((quote) => quote.id !== own?.id);
  return others.flatMap((quote) => resultOf(quote)?.match?.spans ?? []);
}

export const getQuoteCard = projectUseCase({
  permission: "read",
  input: z.object({ taskId: id }),
  async run({ db, actor }, { taskId }): Promise<QuoteCard> {
    const task = await findBatchTask(db, actor, taskId);
    const stored = await selectRow(db, "Distillate", { id: task.inDistillateId });
    const { sourceId, readingId, problems } = found(stored, "distillate");
    const source = await selectRow(db, "Source", { id: sourceId }, ["label", "title"]);
    const { label, title } = found(source, "source");
    const quote = task.quoteId ? await selectRow(db, "Quote", { id: task.quoteId }) : null;
    const isRemoval = task.kind === "removal";
    return {
      task: await viewTask(db, actor, task),
      distillateId: task.inDistillateId,
      sourceLabel: label,
      source: readingId ? { sourceId, readingId, label, title } : null,
      quote: quote && viewQuote(quote),
      problems: JSON.parse(problems) as StructureProblem[],
      hasFailedRecheck: isRemoval && (await quoteHasFailed(db, "recheck", task)),
      // A dropped quote is not checked again, so its offsets may belong to an earlier reading.
      focus: quote && !quote.droppedAt ? passageOf(resultOf(quote)) : [],
      marks: await marksBeside(db, task.inDistillateId, quote),
    };
  },
});

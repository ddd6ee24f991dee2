// The note that sends a batch back, with the list of failures, ready to copy to the drafter.
import type { StructureProblem } from "@/lib/checks/distillate/report";
import type { Member } from "@/lib/features/projects/member";
import { quotesHiddenFrom } from "@/lib/features/tasks/blindness";
import { agreedAnswer, IN_ORDER } from "@/lib/features/tasks/standing";
import type { StoredTask } from "@/lib/features/tasks/sync-tasks";
import type { Transaction } from "@/lib/platform/database/client";
import type { BatchReturn, Quote } from "@/lib/platform/generated/client";
import { quotesOf, type Batch, type BatchSource } from "./batch";
import { resultOf } from "./quote";

function machineFaults(quote: Quote): string[] {
  const result = resultOf(quote);
  if (!result) return [];
  if (quote.status === "misplaced") {
    return [`The locator “${quote.locator}” should be “${result.locator.actual ?? ""}”.`];
  }
  const faults = result.problems.map(({ message }) => `Fails the check: ${message}.`);
  return result.nearest ? [...faults, `The source says: “${result.nearest.text}”`] : faults;
}

/** The whole team can read the note, so it holds no verdict on a quote whose recheck is open. */
function peoplesFaults(tasks: StoredTask[]): string[] {
  if (tasks.some(({ kind, state }) => kind === "recheck" && state === "open")) return [];
  return tasks
    .filter(({ verdict }) => verdict === "failed")
    .map(({ kind, decisions, fingerprint }) => {
      const check = kind === "recheck" ? "recheck" : "spot-check";
      return `Failed the ${check}: ${agreedAnswer(decisions, fingerprint)?.note ?? ""}`;
    });
}

async function failuresOf(
  db: Transaction,
  batchId: string,
  source: BatchSource,
): Promise<string[]> {
  const { distillate } = source;
  if (!distillate) return ["- There is no distillate."];
  const quotes = await db.quote.findMany({
    where: { distillateId: distillate.id, droppedAt: null },
    include: { tasks: { where: { batchId }, include: { decisions: IN_ORDER } } },
    orderBy: { line: "asc" },
  });
  const problems = JSON.parse(distillate.problems) as StructureProblem[];
  return [
    ...(source.admittedVersion ? [] : ["- The source is missing or not admitted."]),
    ...problems.map(({ message }) => `- ${message}`),
    ...quotes.flatMap((quote) => {
      const faults = [...machineFaults(quote), ...peoplesFaults(quote.tasks)];
      if (faults.length === 0) return [];
      return [`- Line ${quote.line}: “${quote.text}”`, ...faults.map((fault) => `  ${fault}`)];
    }),
  ];
}

export async function writeReturnMessage(
  db: Transaction,
  batch: Batch,
  note: string,
): Promise<string> {
  const paragraphs = [`Batch ${batch.number}, “${batch.name}”, was sent back.`, note];
  for (const { source } of batch.entries) {
    const failures = await failuresOf(db, batch.id, source);
    if (failures.length > 0) paragraphs.push([source.label, ...failures].join("\n"));
  }
  return paragraphs.join("\n\n");
}

/** A recheck may have opened since the message was stored, so one who could take it gets it anew. */
export async function returnMessageFor(
  db: Transaction,
  reader: Member,
  batch: Batch,
  { note, message }: BatchReturn,
): Promise<string> {
  const hidden = await quotesHiddenFrom(db, reader, quotesOf(batch));
  return hidden.size === 0 ? message : writeReturnMessage(db, batch, note);
}

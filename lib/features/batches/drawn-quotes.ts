import { SAMPLE_KINDS } from "@/lib/checks/sampling/draw";
import { findTasks } from "@/lib/features/tasks/load-tasks";
import { agreedAnswer } from "@/lib/features/tasks/standing";
import { nameSubject, type Decision } from "@/lib/features/tasks/task";
import { VERDICTS } from "@/lib/features/tasks/verdicts";
import type { Transaction } from "@/lib/platform/database/client";
import type { DrawnQuote } from "./approval-record";

function toAnswer(decision: Decision | undefined): DrawnQuote["firstAnswer"] {
  return decision ? { verdict: decision.verdict, by: decision.actor.name } : null;
}

/** Every quote ever drawn for the batch, whatever became of it. An undo erases no first answer. */
export async function drawnQuotes(db: Transaction, batchId: string): Promise<DrawnQuote[]> {
  const tasks = await findTasks(db, {
    where: { batchId, kind: { in: [...SAMPLE_KINDS] } },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return SAMPLE_KINDS.flatMap((kind) =>
    tasks
      .filter((task) => task.kind === kind)
      .map((task) => ({
        kind,
        quoteId: task.quoteId ?? "",
        subject: nameSubject(task),
        text: task.quote?.text ?? "",
        isInBatch: task.cause === "present",
        firstAnswer: toAnswer(
          task.decisions.find(({ verdict }) => VERDICTS[verdict].effect === "answer"),
        ),
        finalAnswer: toAnswer(agreedAnswer(task.decisions, task.fingerprint)),
      })),
  );
}

// Repairs that change no word. They are previewed and accepted together, and undone one by one.
import { z } from "zod";
import { smallRepairOf, type SmallRepair } from "@/lib/checks/quote/small-repair";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { takeableBy } from "@/lib/features/tasks/access";
import { aboutTask, requestId } from "@/lib/features/tasks/decide";
import { findTasks } from "@/lib/features/tasks/load-tasks";
import { nameSubject } from "@/lib/features/tasks/task";
import { replaceLocator, replaceQuote } from "@/lib/formats/distillate/edit";
import type { Quote } from "@/lib/platform/generated/client";
import { isRefusal, Refusal } from "@/lib/platform/refusal";
import { findBatch } from "./batch";
import { mend } from "./mend";
import { resultOf } from "./quote";
import { quoteInText } from "./repair-quote";

/** As many as a person will read through before accepting. More are offered afterwards. */
const MOST_AT_ONCE = 50;

const KINDS = ["repair", "locator"] as const;

export interface OfferedRepair extends SmallRepair {
  taskId: string;
  fingerprint: string;
  subject: string;
}

function repairFor(quote: Pick<Quote, "text" | "result"> | null): SmallRepair | null {
  const result = quote && resultOf(quote);
  return result && smallRepairOf(quote.text, result);
}

export async function smallRepairsIn(
  { db, actor }: ProjectContext,
  batchId: string,
): Promise<OfferedRepair[]> {
  const tasks = await findTasks(db, {
    where: { AND: [takeableBy(actor), { batchId, state: "open", kind: { in: [...KINDS] } }] },
    orderBy: [{ quote: { distillateId: "asc" } }, { quote: { line: "asc" } }],
  });
  const offered = tasks.flatMap((task) => {
    const repair = repairFor(task.quote);
    // A quote that passes has a repair task only because a person failed it.
    if (!repair || (repair.changes === "locator") !== (task.kind === "locator")) return [];
    return {
      ...repair,
      taskId: task.id,
      fingerprint: task.fingerprint,
      subject: nameSubject(task),
    };
  });
  return offered.slice(0, MOST_AT_ONCE);
}

function accept(context: ProjectContext, about: z.output<typeof aboutTask>): Promise<unknown> {
  return mend(context, {
    ...about,
    kinds: KINDS,
    origin: "repair",
    rewrite(mending) {
      const { quote, name, place } = quoteInText(mending);
      const small = repairFor(quote);
      const words = resultOf(quote)?.repair;
      const summary = `Repaired the ${small?.changes ?? ""} of ${name}`;
      if (small?.changes === "locator")
        return { text: replaceLocator(...place, small.after), summary };
      if (small && words) return { text: replaceQuote(...place, words), summary };
      throw new Refusal("invalid", "A repair that changes words is made beside the source.");
    },
  });
}

/** One that a colleague has changed since the preview is left as it is, and counted. */
export const acceptSmallRepairs = projectUseCase({
  permission: "repair",
  input: z.object({
    batchId: id,
    requestId,
    repairs: z
      .array(z.object({ taskId: id, fingerprint: id }))
      .min(1, "Tick at least one repair.")
      .max(MOST_AT_ONCE),
  }),
  async run(context, { batchId, requestId, repairs }): Promise<{ overtaken: number }> {
    await findBatch(context.db, context.projectId, batchId);
    let overtaken = 0;
    for (const repair of repairs) {
      try {
        await accept(context, { ...repair, requestId: `${requestId}:${repair.taskId}` });
      } catch (error) {
        if (!isRefusal(error) || error.code !== "conflict") throw error;
        overtaken += 1;
      }
    }
    return { overtaken };
  },
});

import { randomUUID } from "node:crypto";
import type { z } from "zod";
import type { Rules } from "@/lib/checks/rules";
import { projectRules } from "@/lib/features/projects/project-rules";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import { addDecision } from "@/lib/features/tasks/add-decision";
import {
  requireAnswerable,
  STORED,
  type aboutTask,
  type Decided,
} from "@/lib/features/tasks/decide";
import { unlessStored } from "@/lib/features/tasks/retry";
import type { Transaction } from "@/lib/platform/database/client";
import { selectRow } from "@/lib/platform/database/rows";
import type { Quote } from "@/lib/platform/generated/client";
import type { TaskKind, Verdict, VersionOrigin } from "@/lib/platform/generated/enums";
import { findBatchTask, requireUnderReview, type BatchTask } from "./batch-task";
import { checkText } from "./check-text";
import { findDistillate, type Distillate } from "./distillate";
import { onLatestVersion, requireLatest, saveVersion } from "./save-version";

/** The detail of a decision that changed a distillate, which is what its undo takes back. */
export interface MendDetail {
  versionId?: string;
}

export interface Mending {
  distillate: Distillate;
  quote: Quote | null;
  rules: Rules;
}

interface Rewritten {
  text: string;
  summary: string;
}

interface Mend extends z.output<typeof aboutTask> {
  kinds: readonly TaskKind[];
  origin: Extract<VersionOrigin, "repair" | "edit" | "removal">;
  note?: string;
  rewrite: (mending: Mending) => Rewritten | Promise<Rewritten>;
}

function verdictOf({ origin }: Mend): Verdict {
  return origin === "removal" ? "removed" : "repaired";
}

async function mendLatest(context: ProjectContext, given: Mend): Promise<void> {
  const { db, actor, projectId } = context;
  const { requestId, origin, note } = given;
  const answerable = async (client: Transaction): Promise<BatchTask> => {
    const task = await findBatchTask(client, actor, given.taskId);
    requireAnswerable(task, actor, given);
    await requireUnderReview(client, task);
    return task;
  };

  const { inDistillateId, quoteId } = await answerable(db);
  const distillate = await findDistillate(db, projectId, inDistillateId);
  const quote = quoteId ? await selectRow(db, "Quote", { id: quoteId }) : null;
  const rules = await projectRules(db, projectId);
  const { text, summary } = await given.rewrite({ distillate, quote, rules });
  const checked = await checkText(text, distillate.admittedReadingId, rules);

  await context.write(async (write) => {
    const { id: baseId, fileName } = distillate.currentVersion;
    await requireLatest(write.tx, distillate.sourceId, baseId);
    const versionId = randomUUID();
    await addDecision(write, await answerable(write.tx), {
      verdict: verdictOf(given),
      detail: { versionId } satisfies MendDetail,
      note,
      requestId,
    });
    await saveVersion(write, distillate.id, { id: versionId, checked, origin, summary, fileName });
  });
}

/** Answers a task with a new version of its distillate. The decision and the version land together. */
export async function mend(context: ProjectContext, given: Mend): Promise<Decided> {
  const request = { ...given, verdict: verdictOf(given) };
  await onLatestVersion(() => {
    return unlessStored(context.db, context.actor, request, () => mendLatest(context, given));
  });
  return STORED;
}

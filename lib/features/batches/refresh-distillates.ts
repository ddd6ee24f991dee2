import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Rules } from "@/lib/checks/rules";
import { projectRules } from "@/lib/features/projects/project-rules";
import { writeAsServer } from "@/lib/features/projects/write";
import { database } from "@/lib/platform/database/client";
import { FOR_JOB } from "@/lib/platform/workers/run-in-worker";
import { isInputError } from "@/lib/text/input-error";
import { BATCH_FILES, isOutOfDate, rulesOf, type BatchSource } from "./batch";
import { checkText, type CheckedText } from "./check-text";
import { findDistillate } from "./distillate";
import { onLatestVersion, requireLatest } from "./save-version";
import { storeResults } from "./store-results";
import { drawIfDue, syncDistillateTasks } from "./sync-batch";

/** Nobody is waiting to be told, so a check that overruns its caps becomes a fault that blocks. */
async function checkOrExplain(
  text: string,
  readingId: string | null,
  rules: Rules,
): Promise<CheckedText> {
  try {
    return await checkText(text, readingId, rules, FOR_JOB);
  } catch (error) {
    if (!isInputError(error)) throw error;
    const unchecked = await checkText(text, null, rules, FOR_JOB);
    const message = `Its quotes could not be checked against the source. ${error.message}`;
    const problem = { code: "check-stopped", message, line: null, waivable: false };
    return { ...unchecked, readingId, problems: [problem, ...unchecked.problems] };
  }
}

async function checkAgain(projectId: string, distillateId: string, rules: Rules): Promise<void> {
  const { currentVersion, admittedReadingId, source } = await findDistillate(
    database(),
    projectId,
    distillateId,
  );
  const checked = await checkOrExplain(currentVersion.text, admittedReadingId, rules);

  await writeAsServer(projectId, async (write) => {
    await requireLatest(write.tx, source.id, currentVersion.id);
    const entry = await write.tx.batchEntry.findUnique({ where: { sourceId: source.id } });
    await storeResults(write, distillateId, checked, { isEditInApp: false });
    await write.record({
      type: "distillate.checked",
      payload: {
        source: source.label,
        quotes: checked.quotes.length,
        failures: checked.quotes.filter(({ result }) => result?.status === "fail").length,
        isWaiting: admittedReadingId === null,
      },
      scopeId: entry?.batchId,
      subjectId: distillateId,
    });
    if (entry) await syncDistillateTasks(write, entry.batchId, distillateId);
  });
}

async function checkWhatIsOutOfDate(
  projectId: string,
  sources: BatchSource[],
  rules: Rules,
): Promise<void> {
  const outOfDate = sources.filter((source) => isOutOfDate(source, rules));
  for (const { id } of outOfDate.flatMap(({ distillate }) => distillate ?? [])) {
    await onLatestVersion(() => checkAgain(projectId, id, rules));
  }
}

/**
 * Checks again each distillate whose source or rules have changed, and draws what is then due. With
 * `sourceIds`, it looks no further than those sources and their batches.
 */
export async function refreshDistillates(projectId: string, sourceIds?: string[]): Promise<void> {
  const db = database();
  const id = sourceIds && { in: sourceIds };
  const batches = await db.batch.findMany({
    where: { projectId, entries: id && { some: { sourceId: id } } },
    select: { id: true },
  });
  for (const where of batches) {
    // Its upload may have been taken back since it was listed.
    const batch = await db.batch.findUnique({ where, include: BATCH_FILES });
    if (!batch) continue;
    const sources = batch.entries.map(({ source }) => source);
    await checkWhatIsOutOfDate(projectId, sources, rulesOf(batch));
    await writeAsServer(projectId, (write) => drawIfDue(write, batch.id));
    // SQLite's driver is synchronous, so awaiting it gives no other request a turn.
    await letOthersRun();
  }

  const unbatched = await db.source.findMany({
    where: { projectId, id, batchEntry: null, purge: null, distillate: { isNot: null } },
    include: BATCH_FILES.entries.select.source.include,
  });
  await checkWhatIsOutOfDate(projectId, unbatched, await projectRules(db, projectId));
}

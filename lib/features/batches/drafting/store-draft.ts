import { projectRules } from "@/lib/features/projects/project-rules";
import { requestRefreshOf } from "@/lib/features/projects/refresh";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { DRAFTED_BY } from "@/lib/formats/distillate/distillate";
import type { Running } from "@/lib/platform/workers/run-in-worker";
import { findBatch, standingApproval } from "../batch";
import { checkText, type CheckedText } from "../check-text";
import { createBatch } from "../create-batch";
import { moveSource } from "../move-source";
import { saveVersion } from "../save-version";
import { resultColumns } from "../store-results";
import { findTarget, type DraftTarget } from "./draft-target";

export interface DraftToStore {
  checked: CheckedText;
  model: string;
  batchId: string | null;
}

/** Against the source and the rules as they are now, which may not be as the model found them. */
export async function checkDraft(
  { db, projectId }: ProjectContext,
  { sourceId, text }: { sourceId: string; text: string },
  running: Running,
): Promise<CheckedText> {
  const { admittedVersion } = await findTarget(db, projectId, sourceId);
  const rules = await projectRules(db, projectId);
  return checkText(text, admittedVersion?.readingId ?? null, rules, running);
}

/** The chosen batch may have been approved while the model worked, and joining it would undo that. */
async function batchFor(
  write: MemberWrite,
  source: DraftTarget,
  chosen: string | null,
): Promise<string> {
  if (source.batchEntry) return source.batchEntry.batchId;
  const { tx, projectId } = write;
  const isThere = chosen !== null && (await tx.batch.count({ where: { id: chosen } })) > 0;
  if (isThere && !standingApproval(await findBatch(tx, projectId, chosen))) return chosen;
  return (await createBatch(write, `Draft of ${source.label}`)).id;
}

/** The draft enters as an upload of the writer's would. Whether it may is already known. */
export async function storeDraft(
  write: MemberWrite,
  source: DraftTarget,
  { checked, model, batchId: chosen }: DraftToStore,
): Promise<{ batchId: string; distillateId: string }> {
  const { id: sourceId, projectId, label } = source;
  const batchId = await batchFor(write, source, chosen);
  await moveSource(write, sourceId, batchId);
  const { id: distillateId } =
    source.distillate ??
    (await write.tx.distillate.create({
      data: { projectId, sourceId, ...resultColumns(checked) },
    }));
  await saveVersion(write, distillateId, {
    checked,
    origin: "draft",
    modelName: model,
    summary: `${DRAFTED_BY} ${model}`,
    fileName: `${label}.distillate.md`,
  });
  await requestRefreshOf(write, sourceId, "none");
  return { batchId, distillateId };
}

import { randomUUID } from "node:crypto";
import type { MemberWrite } from "@/lib/features/projects/write";
import { DRAFTED_BY } from "@/lib/formats/distillate/distillate";
import { requireNotPurged } from "@/lib/features/sources/purged";
import type { Transaction } from "@/lib/platform/database/client";
import { insertRows, selectRow, selectRows, updateRows } from "@/lib/platform/database/rows";
import type { VersionOrigin } from "@/lib/platform/generated/enums";
import { found, Refusal } from "@/lib/platform/refusal";
import { sha256 } from "@/lib/text/hash";
import type { CheckedText } from "./check-text";
import { markHandled } from "./handlers";
import { storeResults } from "./store-results";
import { drawAfterEdit, syncDistillateTasks } from "./sync-batch";

const ATTEMPTS = 10;

class Overtaken extends Error {}

/**
 * A text is checked before its write opens, so a colleague's version can land in between.
 * `work` then runs again, on their text.
 */
export async function onLatestVersion<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt += 1) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
    }
  }
  throw new Refusal("conflict", "Colleagues keep changing this distillate. Try again in a moment.");
}

/** Call it first in a write under `onLatestVersion`. Null expects no distillate yet. */
export async function requireLatest(
  tx: Transaction,
  sourceId: string,
  versionId: string | null,
): Promise<void> {
  const distillate = await selectRow(tx, "Distillate", { sourceId }, ["currentVersionId"]);
  if ((distillate?.currentVersionId ?? null) !== versionId) throw new Overtaken();
}

export interface NewVersion {
  checked: CheckedText;
  origin: VersionOrigin;
  summary: string;
  fileName: string;
  /** For a draft. Other versions take it from the draft that they came from. */
  modelName?: string;
  id?: string;
}

/** A model's draft stays one through edits, and through an upload of a file that still says so. */
function inheritedModel(
  earlier: { number: number; modelName: string | null }[],
  { text, isEditInApp }: { text: string; isEditInApp: boolean },
): string | null {
  const latestFirst = earlier.toSorted((one, other) => other.number - one.number);
  const models = latestFirst.map(({ modelName }) => modelName);
  if (text.includes(DRAFTED_BY)) return models.find((model) => model !== null) ?? null;
  return isEditInApp ? (models[0] ?? null) : null;
}

export async function saveVersion(
  write: MemberWrite,
  distillateId: string,
  { checked, id = randomUUID(), ...about }: NewVersion,
): Promise<{ id: string; number: number }> {
  const { tx, actor } = write;
  const distillate = await selectRow(tx, "Distillate", { id: distillateId }, ["sourceId"]);
  const { sourceId } = found(distillate, "distillate");
  await requireNotPurged(tx, { id: sourceId });
  const earlier = await selectRows(tx, "DistillateVersion", { distillateId }, [
    "number",
    "modelName",
  ]);
  const number = earlier.length + 1;
  const { text } = checked;
  const hash = sha256(text);
  const { origin, summary, fileName } = about;
  const isEditInApp = origin !== "upload" && origin !== "draft";
  const modelName = about.modelName ?? inheritedModel(earlier, { text, isEditInApp });
  const version = { id, distillateId, number, text, sha256: hash, origin, summary, fileName };
  await insertRows(tx, "DistillateVersion", [
    { ...version, modelName, actorId: actor.id, createdAt: new Date() },
  ]);
  await updateRows(tx, "Distillate", { id: distillateId }, { currentVersionId: id });
  const source = found(await selectRow(tx, "Source", { id: sourceId }, ["label"]), "source");
  const batchId = (await selectRow(tx, "BatchEntry", { sourceId }))?.batchId;
  await write.record({
    type: "distillate.version-added",
    payload: {
      distillateId,
      source: source.label,
      version: number,
      sha256: hash,
      origin,
      summary,
      model: modelName ?? undefined,
    },
    scopeId: batchId,
    subjectId: distillateId,
  });

  const quotes = await storeResults(write, distillateId, checked, { isEditInApp });
  await markHandled(write, isEditInApp ? quotes.touched : quotes.all);
  if (batchId) await syncDistillateTasks(write, batchId, distillateId);
  // An upload draws once all its files are in, so that the share is of the whole batch.
  if (batchId && isEditInApp) await drawAfterEdit(write, batchId);
  return { id, number };
}

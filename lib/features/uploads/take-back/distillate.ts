import { checkText } from "@/lib/features/batches/check-text";
import { findDistillate, type Distillate } from "@/lib/features/batches/distillate";
import { moveSource } from "@/lib/features/batches/move-source";
import { saveVersion } from "@/lib/features/batches/save-version";
import { projectRules } from "@/lib/features/projects/project-rules";
import { requestRefresh } from "@/lib/features/projects/refresh";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { Transaction } from "@/lib/platform/database/client";
import { readFile } from "@/lib/platform/files";
import { Refusal } from "@/lib/platform/refusal";
import { decodeText } from "@/lib/text/decode";
import { hasComments, requireOwn, type TakeBack } from "./taking-back";

function workedOn({ source }: Distillate): Refusal {
  return new Refusal(
    "conflict",
    `This is the distillate of ${source.label}, and its review has begun, so it stays on the record. Upload the right file as its new version, or have a coordinator leave ${source.label} out of its batch.`,
  );
}

/** A draw counts, or removing a distillate and uploading it again would draw its sample anew. */
async function hasReviewBegun(db: Transaction, distillateId: string): Promise<boolean> {
  const quotes = await db.quote.findMany({ where: { distillateId }, select: { id: true } });
  const tasks = await db.task.count({
    where: {
      AND: [
        { OR: [{ distillateId }, { quote: { distillateId } }] },
        { OR: [{ decisions: { some: {} } }, { kind: { in: ["spotCheck", "recheck"] } }] },
      ],
    },
  });
  const firstQuote = quotes[0];
  const rounds = firstQuote
    ? await db.drawRound.count({ where: { quoteIds: { contains: firstQuote.id } } })
    : 0;
  return tasks + rounds > 0 || hasComments(db, [{ id: distillateId }, ...quotes]);
}

async function remove(write: MemberWrite, distillate: Distillate): Promise<string> {
  const { tx } = write;
  const { id, sourceId, source } = distillate;
  if (await hasReviewBegun(tx, id)) throw workedOn(distillate);
  await tx.distillate.delete({ where: { id } });
  await requestRefresh(write);

  const wasOnlyNamedHere = (await tx.sourceVersion.count({ where: { sourceId } })) === 0;
  if (wasOnlyNamedHere) {
    await moveSource(write, sourceId, null);
    await tx.source.delete({ where: { id: sourceId } });
  }
  return `The distillate of ${source.label} was removed.`;
}

/** A first version is removed. A later one stays in the history, and the text before it returns. */
export async function takeBackDistillate(
  { db, projectId }: ProjectContext,
  distillateId: string,
  file: { fileId: string; outcome: string },
): Promise<TakeBack | null> {
  if ((await db.distillate.count({ where: { id: distillateId } })) === 0) return null;
  const distillate = await findDistillate(db, projectId, distillateId);
  const { currentVersion: current, admittedReadingId, source } = distillate;
  if (current.text !== decodeText(await readFile(file.fileId))) {
    // A file that made no version, and is not the text in use, left nothing to take back.
    if (file.outcome === "unchanged") return null;
    throw workedOn(distillate);
  }

  const previous = await db.distillateVersion.findFirst({
    where: { distillateId, number: current.number - 1 },
  });
  const rules = await projectRules(db, projectId);
  const checked = previous && (await checkText(previous.text, admittedReadingId, rules));

  return async (write) => {
    const latest = await findDistillate(write.tx, projectId, distillateId);
    if (latest.currentVersion.id !== current.id || current.origin !== "upload") {
      throw workedOn(latest);
    }
    requireOwn(current, write.actor);
    if (!previous || !checked) return remove(write, latest);

    const summary = `Version ${previous.number} restored: ${current.fileName} was no distillate`;
    const { fileName } = previous;
    await saveVersion(write, distillateId, { checked, origin: "undo", summary, fileName });
    await requestRefresh(write);
    return `The distillate of ${source.label} has the text of version ${previous.number} again.`;
  };
}

import { may } from "@/lib/features/projects/permissions";
import { importTiers, projectTierWarning, type TierImport } from "@/lib/features/sources/tiers";
import { readFile } from "@/lib/platform/files";
import type { UploadOutcome } from "@/lib/platform/generated/enums";
import { runInWorker } from "@/lib/platform/workers/run-in-worker";
import { namesInWords } from "@/lib/text/names-in-words";
import { plural } from "@/lib/text/plural";
import { nameOf, type Intake, type PendingFile } from "./intake";

const NOT_A_COORDINATOR =
  "No tier was set, because only a coordinator sets tiers. A coordinator can download this list and upload it.";

function outcomeOf({ set, same, editedSince }: TierImport): UploadOutcome {
  if (set.length > 0) return "added";
  return same.length + editedSince.length > 0 ? "unchanged" : "attachment";
}

function describeImport({ set, same, editedSince, unknown }: TierImport): string[] {
  const sentences = [
    set.length > 0 ? `It set the tier of ${plural(set.length, "source")}.` : "No tier was changed.",
  ];
  if (same.length > 0) {
    sentences.push(`${plural(same.length, "source has its", "sources have their")} tier already.`);
  }
  if (editedSince.length > 0) {
    sentences.push(`A coordinator’s later change to ${namesInWords(editedSince)} stays.`);
  }
  if (unknown.length > 0) {
    const matches = unknown.length === 1 ? "matches" : "match";
    sentences.push(`${namesInWords(unknown)} ${matches} no source in this project.`);
  }
  return sentences;
}

export async function takeInTiers({ context, running }: Intake, file: PendingFile): Promise<void> {
  const tiers = await runInWorker(running, "readTiers", nameOf(file), await readFile(file.fileId));
  await context.write(async (write) => {
    const { tx, projectId, actor } = write;
    const report = async (outcome: UploadOutcome, message: string): Promise<void> => {
      await tx.uploadFile.update({ where: { id: file.id }, data: { outcome, message } });
    };
    if (!may(actor, "describeSource")) return report("attachment", NOT_A_COORDINATOR);

    const imported = await importTiers(write, tiers);
    const warning = await projectTierWarning(tx, projectId);
    const sentences = [...describeImport(imported), ...(warning ? [warning] : [])];
    await report(outcomeOf(imported), sentences.join(" "));
  });
}

import { may } from "@/lib/features/projects/permissions";
import { admitVersion, findVersion, withdrawVersion } from "@/lib/features/sources/admission";
import { Refusal } from "@/lib/platform/refusal";
import { requireOwn, type TakeBack } from "./taking-back";

/** Withdraws the version. If it had replaced an admitted one, that one is admitted again. */
export function takeBackSource(versionId: string): TakeBack {
  return async (write) => {
    const { tx, projectId, actor } = write;
    const version = await findVersion(tx, projectId, versionId);
    const { source, number } = version;
    if (version.withdrawnAt) return null;

    const wasInUse = source.admittedVersionId === versionId;
    if (wasInUse && !may(actor, "admit")) {
      throw new Refusal(
        "forbidden",
        `${source.label} is admitted. Ask a coordinator to change it.`,
      );
    }
    requireOwn(version, actor);
    await withdrawVersion(write, version, "The file was wrongly taken for a source.");
    const withdrawn = `Version ${number} of ${source.label} was withdrawn`;

    const replaced = await tx.sourceVersion.findFirst({
      where: { sourceId: source.id, admittedAt: { not: null }, withdrawnAt: null },
      orderBy: { admittedAt: "desc" },
      include: { source: true },
    });
    if (!wasInUse || !replaced) return `${withdrawn}.`;
    await admitVersion(write, replaced);
    return `${withdrawn}, and version ${replaced.number} is in use again.`;
  };
}

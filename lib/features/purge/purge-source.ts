// One write takes the source out of use and bars its return. A job then erases it, in many.
import { z } from "zod";
import { moveSource } from "@/lib/features/batches/move-source";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { withdrawVersion } from "@/lib/features/sources/admission";
import { requireNotPurged, viewPurge, type PurgedVersion } from "@/lib/features/sources/purged";
import { reasonAboutSource } from "@/lib/features/sources/withdraw-source";
import { sourceKey } from "@/lib/formats/source-id";
import { UNFINISHED } from "@/lib/platform/jobs/queue";
import { found, Refusal } from "@/lib/platform/refusal";
import { PURGE_SOURCE_JOB } from "./erase-source";

/** A run holds the text in memory, and would store more of it after the erasing had passed. */
async function requireNoRun({ tx, projectId }: MemberWrite): Promise<void> {
  const run = await tx.run.findFirst({
    where: { projectId, job: UNFINISHED },
    select: { number: true },
  });
  if (!run) return;
  const advice = "Let it finish or cancel it, then purge.";
  throw new Refusal("conflict", `Run ${run.number} is under way. ${advice}`);
}

async function withdrawAll(write: MemberWrite, sourceId: string): Promise<PurgedVersion[]> {
  const versions = await write.tx.sourceVersion.findMany({
    where: { sourceId },
    include: { source: true, reading: true },
    orderBy: { number: "asc" },
  });
  for (const version of versions) await withdrawVersion(write, version, "It is being purged.");
  return versions.map(({ number, sha256, reading }) => {
    return { version: number, sha256, readingSha256: reading.sha256 };
  });
}

export const purgeSource = projectUseCase({
  permission: "manageProject",
  input: z.object({
    sourceId: id,
    typedLabel: z.string().max(1000),
    reason: reasonAboutSource("Say why it must go."),
  }),
  run: (context, { sourceId, typedLabel, reason }): Promise<void> =>
    context.write(async (write) => {
      const { tx, projectId, actor } = write;
      const where = { id: sourceId, projectId };
      const { key, label } = found(await tx.source.findFirst({ where }), "source");
      if (sourceKey(typedLabel) !== key) {
        throw new Refusal("invalid", `Type “${label}” to purge this source.`);
      }
      await requireNotPurged(tx, where);
      await requireNoRun(write);

      await moveSource(write, sourceId, null);
      const versions = await withdrawAll(write, sourceId);
      const payload = { source: label, reason, versions };
      await write.record({ type: "source.purged", subjectId: sourceId, payload });
      await tx.sourcePurge.create({
        data: {
          sourceId,
          reason,
          actorId: actor.id,
          versions: JSON.stringify(versions),
          jobId: await write.enqueue(PURGE_SOURCE_JOB, { sourceId }),
        },
      });
    }),
});

/** For a purge whose job gave up, as on a full disk. */
export const resumePurge = projectUseCase({
  permission: "manageProject",
  input: z.object({ sourceId: id }),
  run: (context, { sourceId }): Promise<void> =>
    context.write(async ({ tx, projectId, enqueue }) => {
      found(await tx.source.findFirst({ where: { id: sourceId, projectId } }), "source");
      if ((await viewPurge(tx, sourceId))?.state !== "stopped") return;
      const jobId = await enqueue(PURGE_SOURCE_JOB, { sourceId });
      await tx.sourcePurge.update({ where: { sourceId }, data: { jobId } });
    }),
});

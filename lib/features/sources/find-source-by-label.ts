import { z } from "zod";
import { projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { sourceKey } from "@/lib/formats/source-id";
import { Refusal } from "@/lib/platform/refusal";
import { CANDIDATE } from "./standing";

/** The version that a draft is tried against: the admitted one, or else the newest that waits. */
export interface WorkingVersion {
  label: string;
  number: number;
  readingId: string;
  isAdmitted: boolean;
}

export interface LabelledSource {
  id: string;
  label: string;
  distillateId: string | null;
  /** Null while its file is awaited, and once it is withdrawn. */
  version: WorkingVersion | null;
}

export async function labelledSource(
  { db, projectId }: ProjectContext,
  written: string,
): Promise<LabelledSource | null> {
  const source = await db.source.findUnique({
    where: { projectId_key: { projectId, key: sourceKey(written) } },
    include: {
      admittedVersion: true,
      versions: { where: CANDIDATE, orderBy: { number: "desc" }, take: 1 },
      distillate: { select: { id: true, currentVersionId: true } },
    },
  });
  if (!source) return null;
  const { id, label, admittedVersion, versions, distillate } = source;
  const version = admittedVersion ?? versions[0];
  const isAdmitted = admittedVersion !== null;
  return {
    id,
    label,
    distillateId: distillate?.currentVersionId ? distillate.id : null,
    version: version
      ? { label, number: version.number, readingId: version.readingId, isAdmitted }
      : null,
  };
}

/** By the id that people and drafts write, such as SRC-001. */
export const findSourceByLabel = projectUseCase({
  permission: "read",
  input: z.object({ label: z.string() }),
  async run(context, { label }): Promise<LabelledSource> {
    const source = await labelledSource(context, label);
    if (source) return source;
    throw new Refusal("not-found", `No source in this project has the id “${label}”.`);
  },
});

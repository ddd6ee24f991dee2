import { z } from "zod";
import type { SourceMetadata } from "@/lib/documents/document";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { found } from "@/lib/platform/refusal";
import { findVersion } from "./admission";
import { documentChanges, type DocumentChanges } from "./document-changes";
import { EDITABLE_FIELDS } from "./metadata";
import { loadDocument } from "./readings";

export interface VersionChanges extends DocumentChanges {
  /** The number of the version that it is compared with. */
  since: number;
  fields: { name: keyof SourceMetadata; from: string; to: string }[];
}

/**
 * Compares a version with the admitted one if that is older, or else with the one just
 * before it. Otherwise a change could be slipped past a coordinator by uploading twice.
 */
export const compareSourceVersions = projectUseCase({
  permission: "read",
  input: z.object({ versionId: id }),
  async run({ db, projectId }, { versionId }): Promise<VersionChanges> {
    const version = await findVersion(db, projectId, versionId);
    const earlier = { sourceId: version.sourceId, number: { lt: version.number } };
    const orderBy = { number: "desc" } as const;
    const base = found(
      (await db.sourceVersion.findFirst({ where: { ...earlier, admittedFor: { isNot: null } } })) ??
        (await db.sourceVersion.findFirst({ where: earlier, orderBy })),
      "earlier version",
    );

    const before = await loadDocument(base.readingId);
    const after = await loadDocument(version.readingId);
    const fields = EDITABLE_FIELDS.map((name) => ({
      name,
      from: before.metadata[name] ?? "",
      to: after.metadata[name] ?? "",
    }));
    return {
      since: base.number,
      fields: fields.filter(({ from, to }) => from !== to),
      ...documentChanges(before, after),
    };
  },
});

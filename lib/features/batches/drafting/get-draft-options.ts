import { z } from "zod";
import { describeModel, type ModelDescription } from "@/lib/features/models/current-model";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { FLAG_STATES, tallyFlags } from "@/lib/features/sources/screening";
import type { Transaction } from "@/lib/platform/database/client";
import { conceptListOf } from "./concept-list";
import { findTarget, readableVersion, replacedBy, type Replaced } from "./draft-target";
import type { DraftInput } from "./start-draft";

export interface DraftOptions {
  model: ModelDescription | null;
  /** That of this source's last draft, or else of the project's. */
  objective: string;
  /** The name of its uploaded concept list. */
  conceptList: string | null;
  isInBatch: boolean;
  /** Screening found something in it that nobody has judged harmless. */
  maySwayModel: boolean;
  replaces: Replaced | null;
}

async function lastObjective(
  db: Transaction,
  projectId: string,
  subjectId?: string,
): Promise<string> {
  const run = await db.run.findFirst({
    where: { projectId, subjectId, kind: "draft", modelName: { not: null } },
    orderBy: { number: "desc" },
    select: { input: true },
  });
  return run ? (JSON.parse(run.input) as DraftInput).objective : "";
}

/** What a person should know before they start a draft. */
export const getDraftOptions = projectUseCase({
  permission: "read",
  input: z.object({ sourceId: id }),
  async run({ db, projectId }, { sourceId }): Promise<DraftOptions> {
    const source = await findTarget(db, projectId, sourceId);
    const where = { versionId: readableVersion(source).id };
    const flags = tallyFlags(await db.sourceFlag.findMany({ where, ...FLAG_STATES }));
    return {
      model: await describeModel(db),
      objective:
        (await lastObjective(db, projectId, sourceId)) || (await lastObjective(db, projectId)),
      conceptList: (await conceptListOf(db, source))?.fileName ?? null,
      isInBatch: source.batchEntry !== null,
      maySwayModel: flags.undecided + flags.aimedAtModel > 0,
      replaces: await replacedBy(db, source),
    };
  },
});

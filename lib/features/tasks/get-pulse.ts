import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { selectRow } from "@/lib/platform/database/rows";
import { found } from "@/lib/platform/refusal";
import { markOf, type BatchMark } from "./batch-mark";
import { countUnread } from "./inbox/read-inbox";

/** All that an open page needs to tell whether it is out of date. */
export interface Pulse {
  /** Rises with every write to the project. */
  revision: number;
  unread: number;
  /** Of the batch that was asked about. */
  mark?: BatchMark;
}

export const getPulse = projectUseCase({
  permission: "read",
  input: z.object({ batchId: id.optional() }),
  async run({ db, projectId, actor }, { batchId }): Promise<Pulse> {
    const project = await selectRow(db, "Project", { id: projectId }, ["revision"]);
    const { revision } = found(project, "project");
    const pulse = { revision, unread: await countUnread(db, actor) };
    return batchId ? { ...pulse, mark: await markOf(db, actor, batchId) } : pulse;
  },
});

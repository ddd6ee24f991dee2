import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { countUnread } from "./inbox/read-inbox";

/** All that an open page needs to tell whether it is out of date. */
export interface Pulse {
  /** Rises with every write to the project. */
  revision: number;
  unread: number;
}

export const getPulse = projectUseCase({
  permission: "read",
  input: z.object({}),
  async run({ db, projectId, actor }): Promise<Pulse> {
    const { revision } = await db.project.findUniqueOrThrow({
      where: { id: projectId },
      select: { revision: true },
    });
    return { revision, unread: await countUnread(db, actor) };
  },
});

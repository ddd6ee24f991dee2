import { z } from "zod";
import { log } from "@/lib/platform/log";
import { Refusal } from "@/lib/platform/refusal";
import { foldText } from "@/lib/text/fold";
import { projectUseCase } from "./use-case";

/** The one way in which audit events and receipts are ever deleted. Its jobs stop with it. */
export const deleteProject = projectUseCase({
  permission: "manageProject",
  input: z.object({ typedName: z.string().max(1000) }),
  async run({ write, actor, projectId }, { typedName }): Promise<void> {
    const { name, eventCount, lastEventHash } = await write(async ({ tx }) => {
      const project = await tx.project.findUniqueOrThrow({ where: { id: projectId } });
      // Folded, since a keyboard has no curly apostrophe.
      if (foldText(typedName.trim()) !== foldText(project.name)) {
        throw new Refusal("invalid", `Type “${project.name}” to delete this project.`);
      }
      await tx.project.deleteMany({ where: { id: projectId } });
      return project;
    });
    // Its own log went with it, so the server's is the only place left to say so.
    log.warn(
      { projectId, name, by: actor.name, eventCount, lastEventHash },
      "A project was deleted",
    );
  },
});

import { z } from "zod";
import { found, Refusal } from "@/lib/platform/refusal";
import { revokeLink } from "./invitations";
import { id, projectUseCase } from "./use-case";

export const revokeInvitation = projectUseCase({
  permission: "manageMembers",
  input: z.object({ invitationId: id }),
  run: (context, { invitationId }): Promise<void> =>
    context.write(async (write) => {
      const where = { id: invitationId, projectId: write.projectId, kind: "invitation" } as const;
      const link = found(await write.tx.accessLink.findFirst({ where }), "invitation");
      if (link.usedAt) {
        throw new Refusal("conflict", "Someone has already joined with it. Remove them instead.");
      }
      await revokeLink(write, link);
    }),
});

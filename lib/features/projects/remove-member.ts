import { z } from "zod";
import { revokeInvitationsFrom } from "./invitations";
import { memberToChange, releaseTasks, requireCoordinatorRemains } from "./membership";
import { revokeTokensFrom } from "./tokens/revoke-token";
import { id, projectUseCase } from "./use-case";

/** The actor stays, so that their decisions keep their name. */
export const removeMember = projectUseCase({
  permission: "manageMembers",
  input: z.object({ memberId: id }),
  run: (context, { memberId }): Promise<void> =>
    context.write(async (write) => {
      const { name } = await memberToChange(write, memberId);
      await write.tx.actor.update({ where: { id: memberId }, data: { removedAt: new Date() } });
      await requireCoordinatorRemains(write);
      await write.record({ type: "member.removed", payload: { name } });
      await revokeInvitationsFrom(write, memberId);
      await revokeTokensFrom(write, memberId);
      await releaseTasks(write.tx, memberId);
    }),
});

import { z } from "zod";
import { revokeInvitationsFrom } from "./invitations";
import {
  chosenRoles,
  memberToChange,
  releaseChapters,
  releaseTasks,
  requireCoordinatorRemains,
} from "./membership";
import { may } from "./permissions";
import { revokeTokensFrom } from "./tokens/revoke-token";
import { id, projectUseCase } from "./use-case";

export const setMemberRoles = projectUseCase({
  permission: "manageMembers",
  input: z.object({ memberId: id, roles: chosenRoles }),
  run: (context, { memberId, roles }): Promise<void> =>
    context.write(async (write) => {
      const { name, roles: from } = await memberToChange(write, memberId);
      if (from.join() === roles.join()) return;

      await write.tx.actor.update({
        where: { id: memberId },
        data: { roles: JSON.stringify(roles) },
      });
      await requireCoordinatorRemains(write);
      await write.record({ type: "member.roles-changed", payload: { name, from, to: roles } });
      if (!may({ roles }, "manageMembers")) {
        await revokeInvitationsFrom(write, memberId);
        await revokeTokensFrom(write, memberId);
      }
      if (!may({ roles }, "judge")) await releaseChapters(write.tx, memberId);
      if (!may({ roles }, "recheck")) await releaseTasks(write.tx, memberId);
    }),
});

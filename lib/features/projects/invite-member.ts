import { z } from "zod";
import { issueLink, type IssuedLink } from "@/lib/features/people/links";
import { asOneLine } from "@/lib/text/one-line";
import { chosenRoles } from "./membership";
import { projectUseCase } from "./use-case";

export const inviteMember = projectUseCase({
  permission: "manageMembers",
  input: z.object({
    label: z
      .string()
      .overwrite(asOneLine)
      .min(1, "Say who the invitation is for.")
      .max(80, "Say who it is for in at most 80 characters."),
    roles: chosenRoles,
  }),
  run: ({ write }, { label, roles }): Promise<IssuedLink> =>
    write(async ({ tx, projectId, actor, record }) => {
      await record({ type: "member.invited", payload: { label, roles } });
      const details = { projectId, label, roles: JSON.stringify(roles), issuedById: actor.id };
      return issueLink(tx, "invitation", details);
    }),
});

import { z } from "zod";
import { accountOf } from "@/lib/features/people/account";
import type { Caller } from "@/lib/features/people/caller";
import { linkToken } from "@/lib/features/people/fields";
import { deadLink } from "@/lib/features/people/links";
import { database } from "@/lib/platform/database/client";
import { validated } from "@/lib/platform/refusal";
import { findInvitation, joinProject } from "./invitations";
import { writeAsServer } from "./write";

const acceptance = z.object({ token: linkToken });

/** For someone who already has an account. */
export async function acceptInvitation(
  caller: Caller,
  input: z.input<typeof acceptance>,
): Promise<{ projectId: string }> {
  const invitation = await findInvitation(database(), validated(acceptance, input).token);
  if (!invitation) throw deadLink();
  await writeAsServer(invitation.projectId, async (write) => {
    await joinProject(write, invitation, await accountOf(write.tx, caller));
  });
  return { projectId: invitation.projectId };
}

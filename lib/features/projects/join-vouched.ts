import { signInOf, type SignIn } from "@/lib/features/people/account";
import {
  accountVouchedFor,
  createVouchedAccount,
  type Vouched,
} from "@/lib/features/people/single-sign-on/identities";
import { SignOnError } from "@/lib/features/people/single-sign-on/outcomes";
import { database } from "@/lib/platform/database/client";
import { findInvitation, joinProject } from "./invitations";
import { writeAsServer } from "./write";

/** An invitation is the only way in which a provider's word makes an account. */
export async function joinVouched(
  token: string,
  vouched: Vouched,
): Promise<{ signIn: SignIn; projectId: string }> {
  const projectId = (await findInvitation(database(), token))?.projectId;
  if (projectId === undefined) throw new SignOnError("deadLink");
  return writeAsServer(projectId, async (write) => {
    const { tx } = write;
    const invitation = await findInvitation(tx, token);
    if (!invitation) throw new SignOnError("deadLink");
    const account =
      (await accountVouchedFor(tx, vouched)) ?? (await createVouchedAccount(tx, vouched));
    const membership = { projectId, accountId: account.id, removedAt: null };
    if (!(await tx.actor.count({ where: membership })))
      await joinProject(write, invitation, account);
    return { signIn: signInOf(account), projectId };
  });
}

import type { z } from "zod";
import { createAccount, signInOf, type SignIn } from "@/lib/features/people/account";
import { newcomer } from "@/lib/features/people/fields";
import { deadLink } from "@/lib/features/people/links";
import { hashPassword } from "@/lib/features/people/password";
import { limitFailures } from "@/lib/features/people/rate-limit";
import { database } from "@/lib/platform/database/client";
import { validated } from "@/lib/platform/refusal";
import { findInvitation, joinProject } from "./invitations";
import { writeAsServer } from "./write";

/** A failure tells that an email address has an account, so one link may not try many. */
const FAILURES_PER_INVITATION = 10;

/** Makes the account and the membership together, or neither. */
export async function joinAsNewcomer(input: z.input<typeof newcomer>): Promise<SignIn> {
  const { token, name, email, password } = validated(newcomer, input);
  const invitation = await findInvitation(database(), token);
  if (!invitation) throw deadLink();

  const allowance = { key: `invitation:${invitation.link.id}`, failures: FAILURES_PER_INVITATION };
  return limitFailures([allowance], async () => {
    const passwordHash = await hashPassword(password);
    return writeAsServer(invitation.projectId, async (write) => {
      const account = await createAccount(write.tx, { name, email, passwordHash });
      await joinProject(write, invitation, account);
      return signInOf(account);
    });
  });
}

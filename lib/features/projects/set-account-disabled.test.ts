import { beforeEach, expect, test } from "vitest";
import { signInStands } from "@/lib/features/people/account";
import type { AccountCaller } from "@/lib/features/people/caller";
import { issueResetLink } from "@/lib/features/people/issue-reset-link";
import { readResetLink } from "@/lib/features/people/reset-link";
import { signIn } from "@/lib/features/people/sign-in";
import { database } from "@/lib/platform/database/client";
import { makeAccount, PASSWORD, tokenOf, type TestAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { makeInvitedTeam, type InvitedTeam } from "@/tests/support/invited-team";
import { getProject } from "./get-project";
import { readInvitation } from "./read-invitation";
import { removeMember } from "./remove-member";
import { setAccountDisabled } from "./set-account-disabled";

useTestDatabase();

let administrator: TestAccount;
let team: InvitedTeam;
beforeEach(async () => {
  administrator = await makeAccount("Administrator", true);
  team = await makeInvitedTeam();
});

const disable = ({ accountId }: AccountCaller, by = administrator) =>
  setAccountDisabled(by, { accountId, isDisabled: true });

test("a disabled account is shut out, and enabling it restores roles but no old sign-in", async () => {
  const reviewer = await team.join("Reviewer", ["reviewer"]);
  const credentials = { email: reviewer.email, password: PASSWORD };
  await disable(reviewer);
  await expect(signIn(credentials)).rejects.toThrow("disabled");
  await expect(getProject(reviewer, team)).rejects.toThrow("no such project");

  await setAccountDisabled(administrator, { accountId: reviewer.accountId, isDisabled: false });
  expect(await signInStands(database(), reviewer)).toBe(false);
  expect((await getProject(await signIn(credentials), team)).me.roles).toEqual(["reviewer"]);
});

test("its reset link and the invitations that it made stop working", async () => {
  const invitation = await team.invite(["coordinator"]);
  const reset = await issueResetLink(administrator, team.coordinator);
  await disable(team.coordinator);
  expect(await readInvitation(null, invitation)).toBeNull();
  expect(await readResetLink(tokenOf(reset.path))).toBeNull();
});

test("the only coordinator of a project that others work in cannot be disabled", async () => {
  await team.join("Reviewer", ["reviewer"]);
  await expect(disable(team.coordinator)).rejects.toThrow("only coordinator");
  expect(await signInStands(database(), team.coordinator)).toBe(true);
});

test("a disabled coordinator does not count as the one who remains", async () => {
  await disable(await team.join("Second coordinator", ["coordinator"]));
  const leaving = { projectId: team.projectId, memberId: team.coordinator.memberId };
  await expect(removeMember(team.coordinator, leaving)).rejects.toThrow("needs a coordinator");
});

test("only an administrator disables, and never their own account", async () => {
  await expect(disable(administrator, team.coordinator)).rejects.toThrow("Only an administrator");
  await expect(disable(administrator)).rejects.toThrow("Only another administrator");
});

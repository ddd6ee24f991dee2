import { beforeEach, expect, test } from "vitest";
import { getAccount } from "@/lib/features/people/get-account";
import { resetPassword } from "@/lib/features/people/reset-password";
import { database } from "@/lib/platform/database/client";
import { expireLinks, makeAccount, PASSWORD, unusedEmail } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { makeInvitedTeam, type InvitedTeam } from "@/tests/support/invited-team";
import { acceptInvitation } from "./accept-invitation";
import { getProject } from "./get-project";
import { joinAsNewcomer } from "./join-as-newcomer";
import { listInvitations } from "./list-invitations";
import { readInvitation } from "./read-invitation";
import { revokeInvitation } from "./revoke-invitation";

useTestDatabase();

const DEAD = "This link no longer works.";

let team: InvitedTeam;
beforeEach(async () => {
  team = await makeInvitedTeam();
});

const joinWith = (token: string, email = unusedEmail()) =>
  joinAsNewcomer({ token, name: "Newcomer", email, password: PASSWORD });

test("a newcomer gets an ordinary account with the link's roles, and the link is spent", async () => {
  const token = await team.invite(["expert", "lead", "lead"]);
  const newcomer = await joinWith(token);

  expect((await getProject(newcomer, team)).me.roles).toEqual(["lead", "expert"]);
  expect(await getAccount(newcomer)).toMatchObject({ isAdministrator: false });
  expect(await team.eventTypes()).toEqual(["project.created", "member.invited", "member.joined"]);
  expect(await listInvitations(team.coordinator, team)).toEqual([]);
  await expect(joinWith(token)).rejects.toThrow(DEAD);
});

test("someone with an account joins with it", async () => {
  const colleague = await makeAccount("Colleague");
  await acceptInvitation(colleague, { token: await team.invite(["viewer"]) });
  expect((await getProject(colleague, team)).me.roles).toEqual(["viewer"]);
});

test("of two newcomers with one link, one joins and the other leaves no account", async () => {
  const token = await team.invite(["reviewer"]);
  const before = await database().account.count();
  await Promise.allSettled([joinWith(token), joinWith(token)]);
  expect(await database().account.count()).toBe(before + 1);
});

test("a newcomer cannot take an address that has an account, and keeps the link", async () => {
  const token = await team.invite(["reviewer"]);
  await expect(joinWith(token, team.coordinator.email)).rejects.toThrow("already has an account");
  expect(await readInvitation(null, token)).toMatchObject({ projectName: "Handbook" });
});

test("a member who opens a link keeps their roles and leaves it unused", async () => {
  const token = await team.invite(["viewer"]);
  await expect(acceptInvitation(team.coordinator, { token })).rejects.toThrow("already a member");
  expect((await getProject(team.coordinator, team)).me.roles).toEqual(["coordinator"]);
  expect(await readInvitation(team.coordinator, token)).toMatchObject({ isAlreadyMember: true });
});

test("an expired link is refused and no longer listed", async () => {
  const token = await team.invite(["reviewer"]);
  await expireLinks();
  await expect(joinWith(token)).rejects.toThrow(DEAD);
  expect(await listInvitations(team.coordinator, team)).toEqual([]);
});

test("a link is revoked from its own project only", async () => {
  const token = await team.invite(["reviewer"]);
  const invitationId = (await listInvitations(team.coordinator, team))[0]!.id;
  const other = await makeInvitedTeam();
  await expect(
    revokeInvitation(other.coordinator, { projectId: other.projectId, invitationId }),
  ).rejects.toThrow("no such invitation");

  await revokeInvitation(team.coordinator, { projectId: team.projectId, invitationId });
  await expect(joinWith(token)).rejects.toThrow(DEAD);
  expect(await team.eventTypes()).toContain("member.invitation-revoked");
});

test("an invitation needs a role, and the agent's is not one", async () => {
  await expect(team.invite([])).rejects.toThrow("Choose at least one role.");
  await expect(team.invite(["agent" as "viewer"])).rejects.toMatchObject({ code: "invalid" });
});

test("an invitation's token is no use as another kind of link", async () => {
  const token = await team.invite(["reviewer"]);
  await expect(resetPassword({ token, password: PASSWORD })).rejects.toThrow(DEAD);
});

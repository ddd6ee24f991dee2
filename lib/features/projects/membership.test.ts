import { beforeEach, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { makeInvitedTeam, type InvitedTeam, type Teammate } from "@/tests/support/invited-team";
import { acceptInvitation } from "./accept-invitation";
import { getProject } from "./get-project";
import { listMembers } from "./list-members";
import { activeMembers } from "./member";
import { isCoordinator } from "./membership";
import { readInvitation } from "./read-invitation";
import { removeMember } from "./remove-member";
import type { MemberRole } from "./role-words";
import { setMemberRoles } from "./set-member-roles";

useTestDatabase();

let team: InvitedTeam;
beforeEach(async () => {
  team = await makeInvitedTeam();
});

const remove = ({ memberId }: Teammate, by = team.coordinator) =>
  removeMember(by, { projectId: team.projectId, memberId });
const setRoles = ({ memberId }: Teammate, roles: MemberRole[], by = team.coordinator) =>
  setMemberRoles(by, { projectId: team.projectId, memberId, roles });

test("a removed member is refused at once, and comes back as the same actor", async () => {
  const reviewer = await team.join("Reviewer", ["reviewer"]);
  await remove(reviewer);
  await expect(getProject(reviewer, team)).rejects.toThrow("no such project");
  expect((await team.eventTypes()).at(-1)).toBe("member.removed");

  await acceptInvitation(reviewer, { token: await team.invite(["lead"]) });
  const { me } = await getProject(reviewer, team);
  expect(me).toMatchObject({ id: reviewer.memberId, roles: ["lead"] });
});

test("a change of roles is recorded once, and saving the same roles records nothing", async () => {
  const colleague = await team.join("Colleague", ["viewer"]);
  await setRoles(colleague, ["lead", "expert"]);
  await setRoles(colleague, ["expert", "lead"]);
  expect((await getProject(colleague, team)).me.roles).toEqual(["lead", "expert"]);
  expect((await team.eventTypes()).slice(-2)).toEqual(["member.joined", "member.roles-changed"]);
});

test("the last coordinator can neither leave nor step down until there is another", async () => {
  await expect(remove(team.coordinator)).rejects.toThrow("needs a coordinator");
  await expect(setRoles(team.coordinator, ["lead"])).rejects.toThrow("needs a coordinator");

  const successor = await team.join("Second coordinator", ["coordinator"]);
  await remove(team.coordinator);
  expect(await listMembers(successor, team)).toMatchObject([{ name: "Second coordinator" }]);
});

test("of two coordinators who step down at once, one remains", async () => {
  const second = await team.join("Second coordinator", ["coordinator"]);
  await Promise.allSettled([setRoles(team.coordinator, ["lead"]), remove(second, second)]);
  const members = await activeMembers(database(), team.projectId);
  expect(members.filter(isCoordinator)).toHaveLength(1);
});

test("a member of another project cannot be reached through this one", async () => {
  const outsider = await (await makeInvitedTeam()).join("Reviewer", ["reviewer"]);
  await expect(remove(outsider)).rejects.toThrow("no such member");
  await expect(setRoles(outsider, ["lead"])).rejects.toThrow("no such member");
});

const LOSSES_OF_STANDING = [
  ["removed", (member: Teammate) => remove(member)],
  ["made a viewer", (member: Teammate) => setRoles(member, ["viewer"])],
] as const;

test.each(LOSSES_OF_STANDING)("a coordinator who is %s loses their links", async (_, change) => {
  const second = await team.join("Second coordinator", ["coordinator"]);
  const theirs = await team.invite(["coordinator"], second);
  const ours = await team.invite(["reviewer"]);
  await change(second);
  expect(await readInvitation(null, theirs)).toBeNull();
  expect(await readInvitation(null, ours)).not.toBeNull();
});

test.each(LOSSES_OF_STANDING)("a reviewer who is %s gives up their tasks", async (_, change) => {
  const reviewer = await team.join("Reviewer", ["reviewer"]);
  const holder = { assigneeId: reviewer.memberId, leaseHolderId: reviewer.memberId };
  const { id } = await database().task.create({
    data: { projectId: team.projectId, kind: "recheck", fingerprint: "any", ...holder },
  });
  await change(reviewer);
  const task = await database().task.findUnique({ where: { id } });
  expect(task).toMatchObject({ assigneeId: null, leaseHolderId: null });
});

test("only a coordinator is shown members' email addresses", async () => {
  const viewer = await team.join("Viewer", ["viewer"]);
  const emailsSeenBy = async (caller: Teammate) =>
    (await listMembers(caller, team)).map(({ email }) => email);
  expect(await emailsSeenBy(viewer)).toEqual([null, null]);
  expect(await emailsSeenBy(team.coordinator)).toEqual([team.coordinator.email, viewer.email]);
});

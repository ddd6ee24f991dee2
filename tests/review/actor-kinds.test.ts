import { expect, test } from "vitest";
import { findMember } from "@/lib/features/projects/member";
import { setAccountDisabled } from "@/lib/features/projects/set-account-disabled";
import { database } from "@/lib/platform/database/client";
import type { ActorKind } from "@/lib/platform/generated/enums";
import { makeAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { makeInvitedTeam } from "@/tests/support/invited-team";
import { refusal } from "@/tests/support/project";
import { newReview } from "@/tests/support/review";
import { confirming } from "@/tests/support/tasks";

useTestDatabase();

function addActor(projectId: string, kind: ActorKind) {
  return database().actor.create({ data: { projectId, kind, name: kind, roles: '["agent"]' } });
}

test("a token and the model act without an account, and a person does not", async () => {
  const { projectId } = await makeInvitedTeam();
  const find = async (kind: ActorKind) => {
    const { id } = await addActor(projectId, kind);
    return findMember(database(), projectId, { id });
  };
  expect(await find("token")).toMatchObject({ kind: "token" });
  expect(await find("model")).toMatchObject({ kind: "model" });
  await expect(find("person")).rejects.toMatchObject(refusal("not-found"));
});

test("a project's model strands nobody when its only person is disabled", async () => {
  const { projectId, coordinator } = await makeInvitedTeam();
  await addActor(projectId, "model");
  const change = { accountId: coordinator.accountId, isDisabled: true };
  const administrator = await makeAccount("Administrator", true);
  await expect(setAccountDisabled(administrator, change)).resolves.toBeUndefined();
});

test("only people are listed as members, and only they can be given a role", async () => {
  const { projectId, coordinator } = await newReview();
  const { id: memberId } = await addActor(projectId, "token");
  expect((await coordinator.listMembers()).map(({ id }) => id)).not.toContain(memberId);
  await expect(
    coordinator.setMemberRoles({ memberId, roles: ["coordinator"] }),
  ).rejects.toMatchObject(refusal("not-found"));
});

test("an agent is offered and assigned rechecks only once they are delegated", async () => {
  const review = await newReview();
  const { projectId, batchId, coordinator, reviewer } = review;
  const assignment = { batchId, assigneeId: (await addActor(projectId, "token")).id };
  const candidates = async () => (await review.page()).recheckers.candidates.map(({ id }) => id);
  expect(await candidates()).not.toContain(assignment.assigneeId);
  await expect(coordinator.assignRechecks(assignment)).rejects.toMatchObject(refusal("conflict"));

  await review.setRules({ agentRechecks: true });
  expect(await candidates()).toContain(assignment.assigneeId);
  await coordinator.assignRechecks(assignment);
  await expect(
    reviewer.recheckQuote(confirming(await review.openTask("recheck"))),
  ).rejects.toMatchObject(refusal("conflict", "assigned to token"));
});

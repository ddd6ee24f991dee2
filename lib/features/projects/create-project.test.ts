import { expect, test } from "vitest";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { makeAccount } from "@/tests/support/accounts";
import { useTestDatabase } from "@/tests/support/database";
import { makeInvitedTeam } from "@/tests/support/invited-team";
import { createProject } from "./create-project";
import { getProject } from "./get-project";
import { listProjects } from "./list-projects";

useTestDatabase();

test("whoever creates a project coordinates it, under the default rules", async () => {
  const { projectId, coordinator, eventTypes } = await makeInvitedTeam();
  expect(await getProject(coordinator, { projectId })).toMatchObject({
    name: "Handbook",
    rules: DEFAULT_RULES,
    seedClaims: [],
    me: { name: "Coordinator", roles: ["coordinator"] },
  });
  expect(await listProjects(coordinator)).toEqual([
    { id: projectId, name: "Handbook", archivedAt: null },
  ]);
  expect(await eventTypes()).toEqual(["project.created"]);
});

test("an administrator neither sees nor opens another person's project", async () => {
  const { projectId } = await makeInvitedTeam();
  const administrator = await makeAccount("Administrator", true);
  expect(await listProjects(administrator)).toEqual([]);
  await expect(getProject(administrator, { projectId })).rejects.toThrow("no such project");
});

test("a name of only spaces is refused", async () => {
  const caller = await makeAccount("Coordinator");
  await expect(createProject(caller, { name: "  " })).rejects.toThrow("Give the project a name.");
});

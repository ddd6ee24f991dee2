import { beforeEach, expect, test } from "vitest";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { database } from "@/lib/platform/database/client";
import { useTestDatabase } from "@/tests/support/database";
import { makeInvitedTeam, type InvitedTeam } from "@/tests/support/invited-team";
import { getProject } from "./get-project";
import { REFRESH_CHECKS_JOB } from "./refresh";
import { updateProject } from "./update-project";

useTestDatabase();

let team: InvitedTeam;
beforeEach(async () => {
  team = await makeInvitedTeam();
});

const update = (change: Omit<Parameters<typeof updateProject>[1], "projectId">) =>
  updateProject(team.coordinator, { projectId: team.projectId, ...change });
const refreshes = () =>
  database().job.count({ where: { projectId: team.projectId, kind: REFRESH_CHECKS_JOB } });

test("a change of one rule keeps the others, is recorded and has the checks run again", async () => {
  await update({ rules: { maxWords: 25 } });
  await update({ rules: { caseCounts: false, maxWords: undefined } });
  const { rules } = await getProject(team.coordinator, team);
  expect(rules).toEqual({ ...DEFAULT_RULES, maxWords: 25, caseCounts: false });
  expect((await team.eventTypes()).at(-1)).toBe("project.rules-changed");
  expect(await refreshes()).toBe(1);
});

test("saving what is already there records nothing and runs nothing", async () => {
  await update({ name: "Handbook", rules: DEFAULT_RULES, seedClaims: [] });
  expect(await team.eventTypes()).toEqual(["project.created"]);
  expect(await refreshes()).toBe(0);
});

test("a new name is recorded without running the checks", async () => {
  await update({ name: "Course" });
  expect((await team.eventTypes()).at(-1)).toBe("project.renamed");
  expect(await refreshes()).toBe(0);
});

test("seed claims lose blank lines and repeats", async () => {
  await update({ seedClaims: [" Shade cools a street. ", "", "Shade cools a street."] });
  expect((await getProject(team.coordinator, team)).seedClaims).toEqual(["Shade cools a street."]);
  expect((await team.eventTypes()).at(-1)).toBe("project.seed-claims-changed");
});

test.each([
  [{ maxWords: 2.5 }, "“Most words in a quote” takes a whole number from 1 to 1000."],
  [{ spotChecks: 0 }, "from 1 to 100"],
  [{ recheckPercent: 101 }, "from 1 to 100"],
  [{ bankHeading: "##" }, "Give the words that head the quote bank."],
  [{ minFragmentWords: 41 }, "more words than a quote may have"],
])("%o is refused, and so is the rest of that change", async (rules, message) => {
  await expect(update({ name: "Course", rules })).rejects.toThrow(message);
  const project = await getProject(team.coordinator, team);
  expect(project).toMatchObject({ name: "Handbook", rules: DEFAULT_RULES });
});

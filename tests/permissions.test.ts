import { afterEach, beforeAll, expect, test } from "vitest";
import type { Caller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { isRefusal } from "@/lib/platform/refusal";
import { makeAccount } from "@/tests/support/accounts";
import { newBusyProject, type BusyProject } from "@/tests/support/busy-project";
import { UNCITED, uploadChapter } from "@/tests/support/chapter";
import { useTestDatabase } from "@/tests/support/database";
import { MISQUOTE, quote } from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { newReview, type Review } from "@/tests/support/review";
import { configureModel, scriptedModel } from "@/tests/support/scripted-model";
import { takeSnapshot, type Snapshot } from "@/tests/support/snapshot";
import {
  ADMINISTRATOR,
  ANYONE,
  CALLERS,
  DOORS,
  EXPERT,
  MEMBERS,
  NON_MEMBERS,
  TABLE,
  note,
  useMockServers,
} from "@/tests/support/use-case-table";

useTestDatabase();
useMockServers();

const RECORD_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

let project: BusyProject;
let other: Review;
let otherChapter: Awaited<ReturnType<typeof uploadChapter>>;
let callers: Record<string, Caller>;
let snapshot: Snapshot;

beforeAll(async () => {
  project = await newBusyProject();
  other = await newReview({ quotes: [quote(2, { text: MISQUOTE })] });
  otherChapter = await uploadChapter(other);
  const { viewer, reviewer, lead, expert, coordinator, removed } = project;
  const administrator = await makeAccount("Administrator", true);
  const outsider = other.coordinator;
  callers = { viewer, reviewer, lead, expert, coordinator, removed, outsider, administrator };
  callers = { ...callers, agentToken: project.agentToken, viewerToken: project.viewerToken };
  snapshot = await takeSnapshot();
}, 120_000);

afterEach(() => snapshot.restore());

/** "allowed", or the code of the refusal. A refusal must leave the database as it was. */
async function outcomeOf(name: string, caller: Caller, input: object) {
  try {
    await DOORS[name as keyof typeof DOORS](caller, input as never);
    await snapshot.restore();
    return "allowed";
  } catch (error) {
    if (!isRefusal(error)) throw error;
    expect(await snapshot.changedTables()).toEqual([]);
    return error.code;
  }
}

test("the table has a row for every use case and download, and for nothing else", () => {
  expect(Object.keys(TABLE).sort()).toEqual(Object.keys(DOORS).sort());
});

test.each(Object.entries(TABLE))(
  "%s is open to its roles alone, and to no other project",
  async (name, [allowed, inputFor]) => {
    if (name === "startModelRecheck") configureModel(await scriptedModel([]));
    const isAboutProject = allowed !== ANYONE && allowed !== ADMINISTRATOR;
    const outcomes: Record<string, string> = {};
    const expected: Record<string, string> = {};

    for (const who of CALLERS) {
      const input = inputFor(project, project.own[who] ?? project.own.reviewer!);
      const { projectId } = project;
      outcomes[who] = await outcomeOf(name, callers[who]!, { ...input, projectId });
      // Someone outside a project is not even told that it exists.
      const refused = isAboutProject && NON_MEMBERS.includes(who) ? "not-found" : "forbidden";
      expected[who] = allowed.includes(who) ? "allowed" : refused;
    }

    const input = inputFor(project, project.own.coordinator!);
    if (isAboutProject && RECORD_ID.test(JSON.stringify(input))) {
      const { projectId } = other;
      const stranger = allowed === EXPERT ? other.expert : other.coordinator;
      outcomes.fromAnotherProject = await outcomeOf(name, stranger, { ...input, projectId });
      expected.fromAnotherProject = "not-found";
    }
    expect(outcomes).toEqual(expected);
  },
);

test("an archived project changes through no use case but those for its members and itself", async () => {
  const { coordinator, expert, projectId } = project;
  await database().job.updateMany({ where: { projectId }, data: { status: "done" } });
  await coordinator.setProjectArchived({ isArchived: true });
  const archived = await takeSnapshot("archived");

  const changers: string[] = [];
  for (const [name, [allowed, inputFor]] of Object.entries(TABLE)) {
    if (allowed === ANYONE || allowed === ADMINISTRATOR) continue;
    const input = { ...inputFor(project, project.own.coordinator!), projectId };
    const caller = allowed === EXPERT ? expert : coordinator;
    await Promise.resolve(DOORS[name as keyof typeof DOORS](caller, input as never)).catch(
      (error: unknown) => {
        // What a viewer may do is still done.
        if (!isRefusal(error) || allowed === MEMBERS) throw error;
      },
    );
    if ((await archived.changedTables()).length > 0) changers.push(name);
    await archived.restore();
  }
  expect(changers.filter((name) => !/Member|Invitation|Token/.test(name))).toEqual([
    "setProjectArchived",
    "deleteProject",
    "purgeSource",
    "resumePurge",
  ]);

  await coordinator.setProjectArchived({ isArchived: false });
  await coordinator.runChecksAgain();
  await expect(coordinator.setProjectArchived({ isArchived: true })).rejects.toMatchObject(
    refusal("conflict", "under way"),
  );
});

test("another project's id is not found even beside ids of the caller's own", async () => {
  const { coordinator, batchId } = other;
  const { sourceId, passage, lead, editor } = project;
  const gap = await otherChapter.gap(UNCITED);
  const opened = await other.editor();
  const attempts = [
    () => coordinator.includeSources({ batchId, sourceIds: [sourceId] }),
    () => coordinator.leaveOutSource({ batchId, sourceId }),
    () => coordinator.assignRechecks({ batchId, assigneeId: lead.memberId }),
    () => coordinator.editDistillate({ ...opened, baseVersionId: editor.baseVersionId }),
    () => coordinator.editDistillate({ ...opened, task: project.repair }),
    () => coordinator.addCitation({ ...gap, passage }),
    () => coordinator.handToLayer2({ ...gap, passage, type: "factual", note }),
  ];
  for (const attempt of attempts) {
    await expect(attempt()).rejects.toMatchObject(refusal("not-found"));
  }

  const repair = { ...(await other.openTask("repair")), selection: passage };
  await expect(coordinator.repairQuote(repair)).rejects.toMatchObject(refusal("conflict"));
  expect(await snapshot.changedTables()).toEqual([]);
});

// One small part of a project is made through the use cases, and the benchmark's seeder multiplies it.
import { mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { isValidElement, type ReactNode } from "react";
import { beforeAll, expect, test, vi } from "vitest";
import { markdownSource, Prose } from "@/bench/load/inputs";
import { multiply } from "@/bench/load/seed/multiply";
import { reviewPart, stampOf, type Part } from "@/bench/load/seed/review-part";
import { signCopies } from "@/bench/load/seed/sign-copies";
import { makeTeam, type Team } from "@/bench/load/seed/team";
import { SWEEP_CHAPTERS_JOB } from "@/lib/features/chapters/checking/sweep-chapters";
import { FEW_SOURCES, planSearches } from "@/lib/features/chapters/plan-search";
import type { Caller } from "@/lib/features/people/caller";
import { closeDatabase, database } from "@/lib/platform/database/client";
import { DATABASE_FILE } from "@/lib/platform/database/location";
import { useTestDatabase } from "@/tests/support/database";
import { actingAs, runJobs, type Acting } from "@/tests/support/project";
import { statementsOf, type Statement } from "@/tests/support/statements";
import { confirming, firstTask, newRequest, type OpenedTask } from "@/tests/support/tasks";
import { uploadWithoutRunning } from "@/tests/support/upload";

const session = vi.hoisted(() => ({ caller: null as Caller | null }));
vi.mock("@/lib/server/session", () => ({ requireCaller: () => Promise.resolve(session.caller) }));

useTestDatabase({ sqliteOnly: true });

const PART: Part = {
  batches: ["approved", "ready", "sampling", "repairing"],
  sourcesInBatch: 1,
  quotesInSource: 6,
  chapters: ["signedOff", "judging", "flagged"],
  claimsInChapter: 8,
};

/** Even the smaller fills every list, the 500 sources of a drop-down too. */
const SIZES = { smaller: 130, larger: 260 };
type Size = keyof typeof SIZES;

const PAGES = readdirSync("app/p", { recursive: true, encoding: "utf8" })
  .filter((file) => /(page|layout)\.tsx$/.test(file))
  .map((file) => file.replaceAll(path.sep, "/"));

/** Its charts read the latest 5,000 records, which is more than these projects have. */
const READS_THE_LATEST = "[projectId]/insights/page.tsx";

const prose = new Prose(5);
const folders = { smaller: "", larger: "" };
let team: Team;
let coordinator: Acting;
let tasks: Record<"recheck" | "repair" | "flag", OpenedTask>;
let params: Record<string, string>;

async function switchTo(size: Size) {
  await closeDatabase();
  process.env.QUOTEGATE_DATA = folders[size];
}

async function idsOfOneOfEach() {
  const db = database();
  const recheck = await db.task.findFirstOrThrow({ where: { kind: "recheck", state: "open" } });
  const flag = await db.task.findFirstOrThrow({ where: { kind: "support", state: "open" } });
  const { id: distillateId, sourceId } = await db.distillate.findFirstOrThrow();
  const { id: uploadId } = await db.upload.findFirstOrThrow();
  const ofChapter = { chapterId: flag.chapterId!, claimId: flag.claimId! };
  return { ...ofChapter, batchId: recheck.batchId!, distillateId, sourceId, uploadId };
}

beforeAll(async () => {
  team = await makeTeam(2);
  coordinator = actingAs(team.coordinator, team.projectId);
  await reviewPart(team, prose, PART, stampOf(0));
  const { text: claim } = await database().quote.findFirstOrThrow();
  const { runId } = await coordinator.startEvidenceSet({ claim, ...newRequest() });
  await runJobs();
  params = { projectId: team.projectId, runId, ...(await idsOfOneOfEach()) };

  tasks = {
    recheck: await firstTask({ kind: "recheck", state: "open" }),
    repair: await firstTask({ kind: "repair", state: "open" }),
    flag: await firstTask({ kind: "support", state: "open" }),
  };

  const original = process.env.QUOTEGATE_DATA!;
  for (const size of ["smaller", "larger"] as const) {
    folders[size] = path.join(original, size);
    mkdirSync(folders[size]);
    await database().$executeRaw`VACUUM INTO ${path.join(folders[size], DATABASE_FILE)}`;
  }
  for (const size of ["smaller", "larger"] as const) {
    multiply(path.join(folders[size], DATABASE_FILE), SIZES[size] - 1);
    await switchTo(size);
    await signCopies();
  }
}, 300_000);

/** Runs the components that load data, which are the asynchronous ones. */
async function load(node: ReactNode): Promise<void> {
  if (Array.isArray(node)) for (const child of node as ReactNode[]) await load(child);
  if (!isValidElement<{ children?: ReactNode }>(node)) return;
  const component = node.type as (props: object) => Promise<ReactNode>;
  const isAsynchronous = component.constructor.name === "AsyncFunction";
  await load(isAsynchronous ? await component(node.props) : node.props.children);
}

function costOf(statements: Statement[]) {
  return {
    statements: statements.length,
    rows: statements.reduce((sum, { rows }) => sum + rows, 0),
    scans: statements.flatMap(({ sql, scans }) =>
      scans.map((scan) => `${scan} in ${sql.slice(sql.indexOf(" FROM "))}`),
    ),
  };
}

async function expectSteady(work: () => Promise<unknown>, { mayReadMore = false } = {}) {
  await switchTo("smaller");
  const smaller = costOf(await statementsOf(work));
  await switchTo("larger");
  const larger = costOf(await statementsOf(work));
  expect(smaller.statements).toBeGreaterThan(0);
  expect(larger.statements).toBe(smaller.statements);
  expect(larger.scans.join("\n")).toBe("");
  // Which rows fill a page may differ, and some bring more with them than others.
  if (!mayReadMore) expect(larger.rows).toBeLessThanOrEqual(smaller.rows * 1.2);
}

test.each(PAGES)("%s asks no more of a project twice the size", async (file) => {
  const { default: Page } = (await import(path.resolve("app/p", file))) as {
    default: (props: object) => Promise<ReactNode>;
  };
  const props = { params: Promise.resolve(params), searchParams: Promise.resolve({}) };
  for (const person of [team.coordinator, team.reviewers[0]!]) {
    session.caller = person;
    // A text is read only once, and that must not be left to the first of the two.
    await load(await Page(props));
    await expectSteady(async () => load(await Page(props)), {
      mayReadMore: file === READS_THE_LATEST,
    });
  }
});

test("the copies stand as their originals do, and the log verifies", async () => {
  await switchTo("smaller");
  expect(await coordinator.verifyAuditLog()).toMatchObject({ isIntact: true });
  const { rows, total } = await coordinator.listBatches({ page: 1 });
  expect(total).toBe(SIZES.smaller * PART.batches.length);
  for (const [at, status] of ["inReview", "inReview", "inReview", "approved"].entries()) {
    expect(await coordinator.getBatch({ batchId: rows[at]!.id })).toMatchObject({
      status,
      isReady: at >= 2,
    });
  }
  for (const { id, stage } of (await coordinator.listChapters({ page: 1 })).rows.slice(0, 6)) {
    expect(await coordinator.getChapter({ chapterId: id })).toMatchObject({
      stage,
      checking: "done",
    });
  }
});

test("nor does a recheck, a repair or a decision on a claim", async () => {
  const reviewer = actingAs(team.reviewers[0]!, team.projectId);
  await switchTo("smaller");
  const { recheck, repair, flag } = tasks;
  await expectSteady(() => reviewer.leaseTask(recheck));
  await expectSteady(() => reviewer.recheckQuote(confirming(recheck)));
  await expectSteady(() => reviewer.dismissFlag({ ...flag, note: "It is borne out." }));
  // The worker asks for the source's text only once, so that is not left to the first of the two.
  await reviewer.previewDistillate({
    text: "## Quote bank",
    distillateId: (await reviewer.getQuoteCard(repair)).distillateId,
  });
  await expectSteady(() => reviewer.repairQuote(repair));
});

test("a new source is offered to a claim that lacks one, without searching all the others again", async () => {
  await switchTo("smaller");
  const db = database();
  // Only a few chapters are kept, since each would be searched for in turn.
  const kept = await db.chapter.findMany({ where: { stage: "layer1" }, take: 7 });
  const where = { support: null, chapterId: { in: kept.map(({ id }) => id) } };
  await db.claim.updateMany({ where: { support: null, NOT: where }, data: { support: 1 } });
  const claim = await db.claim.findFirstOrThrow({ where });
  const { files } = markdownSource(prose, "NEW", { quotes: 4, faults: 0 });
  files["sources/NEW.md"] += `\n${claim.text}\n`;

  await uploadWithoutRunning(team.coordinator, team.projectId, files);
  await runJobs();
  const { passages } = await coordinator.getClaim({ claimId: claim.id });
  expect(passages.map(({ source }) => source.label)).toContain("NEW");
  const [search] = await planSearches(db, team.projectId, [
    await db.claim.findFirstOrThrow({ where: { id: claim.id } }),
  ]);
  expect(await db.source.count()).toBeGreaterThan(FEW_SOURCES);
  expect(search!.sources.length).toBeLessThanOrEqual(3);

  // Each of the seven has a turn of its own, and between two any other job may run.
  expect(await db.job.count({ where: { kind: SWEEP_CHAPTERS_JOB, status: "done" } })).toBe(6);
  expect(
    await db.claim.count({ where: { ...where, evidence: { contains: '"label":"NEW"' } } }),
  ).toBe(7);
});

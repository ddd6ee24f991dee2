// One project for a file of tests about chapters, put back and examined after each of them.
import { afterEach, beforeAll, expect } from "vitest";
import { database } from "@/lib/platform/database/client";
import { chapterReviewOf, type ChapterReview } from "./chapter-review";
import { useTestDatabase } from "./database";
import { SENTENCES, sourceFile } from "./drafts";
import { newProject, runJobs, type TestProject } from "./project";
import { takeSnapshot, type Snapshot } from "./snapshot";
import type { Files } from "./upload";

export const OBJECTIVES = ["Care for a worn chain.", "Patch a tube."] as const;

/** The source's own sentences, which raise no flag when they cite it. */
export const [OPENING, PUNCTURES, SPANNERS, CHAIN, CABLES] = SENTENCES;
/** No source says anything like it. */
export const INVENTED = "Titanium pedals triple the speed of tandems.";

export function cited(sentence: string, label = "SRC-1"): string {
  return `${sentence} [${label}]`;
}

export function chapterText(paragraphs: string[], title = "Mending bicycles"): string {
  const objectives = OBJECTIVES.map((objective) => `- ${objective}`).join("\n");
  const parts = [`# ${title}`, "## Learning Objectives", objectives, "## Repairs", ...paragraphs];
  return `${parts.join("\n\n")}\n`;
}

export function textFile(paragraphs: string[], title?: string): Files {
  return { "chapter.md": chapterText(paragraphs, title) };
}

/** The claims are C1, C2 and so on. One that is only words cites SRC-1. */
export function listFile(claims: (string | [text: string, sourceId: string])[]): Files {
  const entries = claims.map((claim, index) => {
    const [text, source_id] = typeof claim === "string" ? [claim, "SRC-1"] : claim;
    return { claim_id: `C${index + 1}`, text, source_id };
  });
  return { "claims.json": JSON.stringify(entries) };
}

/** Every column that is derived, so that two moments can be compared. */
async function derivedState() {
  const orderBy = { id: "asc" } as const;
  const db = database();
  return {
    stages: await db.chapter.findMany({ orderBy, select: { stage: true } }),
    claims: await db.claim.findMany({ orderBy }),
    tasks: await db.task.findMany({ orderBy }),
  };
}

/** Whatever a test did, the log verifies, every job ends, and checking again changes nothing. */
async function expectSound({ coordinator }: TestProject): Promise<void> {
  await runJobs();
  const before = await derivedState();
  await coordinator.runChecksAgain();
  await runJobs();
  expect(await derivedState()).toEqual(before);
  expect(await database().job.findMany({ where: { error: { not: null } } })).toEqual([]);
  expect(await coordinator.verifyAuditLog()).toMatchObject({ isIntact: true });
}

interface ChapterProject {
  /** SRC-1 is admitted in it. */
  project: () => TestProject;
  /** Uploads the files as its coordinator, and gives the chapter that they made or revised. */
  upload: (...files: Files[]) => Promise<ChapterReview>;
  /** A chapter with these paragraphs and no list. */
  chapterWith: (...paragraphs: string[]) => Promise<ChapterReview>;
}

export function useChapterProject(): ChapterProject {
  let project: TestProject;
  let snapshot: Snapshot;
  useTestDatabase();
  beforeAll(async () => {
    project = await newProject();
    await project.coordinator.upload(sourceFile("SRC-1"));
    snapshot = await takeSnapshot();
  });
  afterEach(() => expectSound(project).finally(snapshot.restore));

  const upload: ChapterProject["upload"] = async (...files) => {
    const { chapters } = await project.coordinator.upload(Object.assign({}, ...files) as Files);
    return chapterReviewOf(project, chapters[0]!.id);
  };
  return {
    project: () => project,
    upload,
    chapterWith: (...paragraphs) => upload(textFile(paragraphs)),
  };
}

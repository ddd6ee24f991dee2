// Uploads and reviews a part of the project through the use cases, as its people would.
import { SIGN_OFF_KEYS } from "@/lib/features/chapters/signing/points";
import type { TaskKind } from "@/lib/platform/generated/client";
import { useCases } from "@/lib/server/use-cases";
import { itemAt } from "@/lib/text/item-at";
import { findTasks, newRequest, type OpenedTask } from "@/tests/support/tasks";
import { upload } from "@/tests/support/upload";
import { chapterFiles, filesOf, markdownSource, type Drafted, type Prose } from "../inputs";
import type { Team } from "./team";

/** Every name in a part holds its stamp, which is how a copy gets names of its own. */
export const stampOf = (part: number): string => `${String(part).padStart(3, "0")}x`;

type BatchStage = "repairing" | "sampling" | "ready" | "approved";
type ChapterStage = "flagged" | "judging" | "signedOff";

export interface Part {
  batches: BatchStage[];
  sourcesInBatch: number;
  quotesInSource: number;
  chapters: ChapterStage[];
  claimsInChapter: number;
}

/** In a batch that is still being repaired, one quote in this many is faulty. In any other, one a source was. */
const FAULTY_EVERY = 10;

type Ask = OpenedTask & { projectId: string };

async function openTasks(team: Team, scope: object, ...kinds: TaskKind[]): Promise<Ask[]> {
  const tasks = await findTasks({ ...scope, kind: { in: kinds }, state: "open" });
  return tasks.map((task) => ({ ...task, projectId: team.projectId }));
}

async function reviewBatch(team: Team, batchId: string, stage: BatchStage): Promise<void> {
  const { projectId, coordinator, reviewers } = team;
  const open = (...kinds: TaskKind[]): Promise<Ask[]> => openTasks(team, { batchId }, ...kinds);
  if (stage === "repairing") return;
  for (const task of await open("repair")) await useCases.repairQuote(coordinator, task);
  for (const task of await open("warning")) await useCases.acceptWarning(coordinator, task);
  if ((await open("recheck")).length === 0) throw new Error("A seeded batch drew no sample.");
  if (stage === "sampling") return;

  for (const task of await open("spotCheck")) {
    await useCases.spotCheckQuote(coordinator, { ...task, verdict: "confirmed" });
  }
  for (const [at, task] of (await open("recheck")).entries()) {
    await useCases.recheckQuote(itemAt(reviewers, at % reviewers.length), {
      ...task,
      verdict: "confirmed",
    });
  }
  if (stage === "ready") return;
  const { fingerprint } = await useCases.getBatch(coordinator, { projectId, batchId });
  await useCases.approveBatch(coordinator, { projectId, batchId, fingerprint });
}

async function reviewChapter(team: Team, chapterId: string, stage: ChapterStage): Promise<void> {
  const { projectId, coordinator, expert } = team;
  const open = (...kinds: TaskKind[]): Promise<Ask[]> => openTasks(team, { chapterId }, ...kinds);
  const chapter = { projectId, chapterId };
  const signing = async (): Promise<{ fingerprint: string } & typeof chapter> => {
    return { ...chapter, fingerprint: (await useCases.getChapter(expert, chapter)).fingerprint };
  };
  if (stage === "flagged") return;
  for (const [at, task] of (await open("gap", "support")).entries()) {
    const decide = at % 2 === 0 ? useCases.handToLayer2 : useCases.dismissFlag;
    await decide(coordinator, { ...task, type: "factual", note: "Read beside its source." });
  }
  for (const task of await open("manualPass")) await useCases.signCategory(coordinator, task);
  await useCases.closeLayer1(coordinator, await signing());
  if (stage === "judging") return;

  for (const { taskId } of await open("judgement")) {
    const card = await useCases.getChapterCard(expert, { projectId, taskId });
    if (card.subject !== "claim") continue;
    const { id: claimId, judgementFingerprint: fingerprint } = card.claim;
    const verdict = { status: "accurate", note: "It holds.", ...newRequest() } as const;
    await useCases.judgeClaim(expert, { projectId, claimId, fingerprint, ...verdict });
  }
  await useCases.signOffChapter(expert, { ...(await signing()), points: SIGN_OFF_KEYS });
}

export async function reviewPart(
  team: Team,
  prose: Prose,
  part: Part,
  stamp: string,
): Promise<void> {
  const { projectId, coordinator } = team;
  const { sourcesInBatch, quotesInSource: quotes } = part;
  const sourcesOfBatches: Drafted[][] = [];
  for (const [number, stage] of part.batches.entries()) {
    const faults = stage === "repairing" ? Math.ceil(quotes / FAULTY_EVERY) : 1;
    const sources = Array.from({ length: sourcesInBatch }, (_, at) => {
      return markdownSource(prose, `SRC-${stamp}${number}-${at}`, { quotes, faults });
    });
    sourcesOfBatches.push(sources);
    const name = `Reading ${stamp}${number}`;
    const { batches } = await upload(coordinator, projectId, filesOf(sources), { name });
    await reviewBatch(team, itemAt(batches, 0).id, stage);
  }
  for (const [number, stage] of part.chapters.entries()) {
    const cited = itemAt(sourcesOfBatches, number % sourcesOfBatches.length);
    const files = chapterFiles(prose, `Chapter ${stamp}${number}`, part.claimsInChapter, cited);
    const { chapters } = await upload(coordinator, projectId, files);
    await reviewChapter(team, itemAt(chapters, 0).id, stage);
  }
}

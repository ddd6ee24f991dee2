// The steps of one chapter's review, from the lead's first flag to the expert's sign-off.
import { SIGN_OFF_KEYS } from "@/lib/features/chapters/signing/points";
import type { VerdictStatus } from "@/lib/formats/review/statuses";
import { database } from "@/lib/platform/database/client";
import type { TaskKind } from "@/lib/platform/generated/enums";
import { SENTENCES } from "./drafts";
import { runJobs, type Person, type TestProject } from "./project";
import { findTasks, firstTask, lastDecision, newRequest, type OpenedTask } from "./tasks";

/** A claim's label, its words as drafted, or its entry in a list. */
export type Which = string | { claim_id: string };

type Input<Name extends "correctClaim" | "judgeClaim"> = Partial<Parameters<Person[Name]>[0]>;

export function labelled(task: OpenedTask, note = "No source says so.") {
  return { ...task, type: "true-fabrication", note } as const;
}

function readers({ projectId, viewer }: TestProject, chapterId: string) {
  const page = (person = viewer) => person.getChapter({ chapterId });
  const rows = async (query: Partial<Parameters<Person["listClaims"]>[0]> = {}) =>
    (await viewer.listClaims({ chapterId, page: 1, ...query })).rows;

  async function claimId(which: Which) {
    const name = typeof which === "string" ? which : which.claim_id;
    const { id } = await database().claim.findFirstOrThrow({
      where: { chapterId, OR: [{ label: name }, { text: name }] },
      orderBy: [{ droppedAt: { sort: "asc", nulls: "first" } }, { position: "asc" }],
    });
    return id;
  }
  const view = async (which: Which) => viewer.getClaim({ claimId: await claimId(which) });
  const task = async (kind: TaskKind, which: Which) =>
    firstTask({ kind, claimId: await claimId(which) });
  const openTasks = (kind: TaskKind) => findTasks({ chapterId, kind, state: "open" });
  const admittedVersion = (label: string) =>
    database().sourceVersion.findFirstOrThrow({ where: { admittedFor: { projectId, label } } });

  async function find(readingId: string, query: string, occurrence = 0) {
    const span = (await viewer.findInSource({ readingId, query })).spans[occurrence];
    if (!span) throw new Error(`The text does not hold “${query}”.`);
    return { readingId, span };
  }

  return {
    page,
    rows,
    claimId,
    view,
    task,
    openTasks,
    admittedVersion,
    row: async (which: Which) => (await view(which)).claim,
    gap: (which: Which) => task("gap", which),
    openGaps: async () => (await openTasks("gap")).map(({ text }) => text),
    layer2: async () => (await viewer.listLayer2({ page: 1 })).rows,
    /** The keys of a gate's requirements that are not met. */
    unmet: async (gate: "layer1" | "signOff") =>
      (await page())[gate].filter(({ status }) => status === "unmet").map(({ key }) => key),
    /** Where a source has these words, or else its sentence about a worn chain. */
    passage: async (label = "SRC-1", words: string = SENTENCES[3]) =>
      find((await admittedVersion(label)).readingId, words),
    /** Where the chapter has these words. */
    selection: async (words: string, occurrence = 0) =>
      find((await viewer.getChapterText({ chapterId })).readingId!, words, occurrence),
  };
}

function exporters({ viewer }: TestProject, chapterId: string) {
  const parsed = ({ content }: { content: unknown }) =>
    JSON.parse(content as string) as Record<string, string>[];
  return {
    corrected: async () =>
      (await viewer.exportChapter({ chapterId, format: "md" })).content as string,
    records: async (file: "claims" | "flags" | "citations") =>
      parsed(await viewer.exportClaimRecords({ chapterId, file })),
    changeLog: async () => parsed(await viewer.exportChangeLog({ chapterId, format: "json" })),
  };
}

export function chapterReviewOf(project: TestProject, chapterId: string) {
  const { coordinator, expert, lead, reviewer } = project;
  const read = readers(project, chapterId);

  /** Returns the flag's task. */
  async function flag(which: Which, note = "It says more than its source.", by = reviewer) {
    await by.flagClaim({ claimId: await read.claimId(which), note, ...newRequest() });
    return read.task("flag", which);
  }

  /** The input of a correction or a rejection, from someone who confirms the place shown to them. */
  async function changing(task: OpenedTask) {
    const card = await lead.getChapterCard(task);
    if (card.subject !== "claim") throw new Error("Only a claim can be changed.");
    return {
      ...task,
      type: "factual",
      note: "The source says otherwise.",
      seenWording: card.claim.text,
      confirmed: card.place?.passage ?? null,
    } as const;
  }

  /** The input of a verdict or a question. */
  async function judging(which: Which, note = "I have read the source.") {
    const { id: claimId, judgementFingerprint: fingerprint } = await read.row(which);
    return { claimId, fingerprint, note, ...newRequest() };
  }

  const signing = async () => ({ chapterId, fingerprint: (await read.page()).fingerprint });

  /** Dismisses every open flag and signs the manual pass. */
  async function finishLayer1() {
    await runJobs();
    for (const kind of ["gap", "support", "flag"] as const) {
      for (const task of await read.openTasks(kind)) await lead.dismissFlag(labelled(task));
    }
    for (const task of await read.openTasks("manualPass")) await lead.signCategory(task);
  }

  return {
    ...project,
    ...read,
    ...exporters(project, chapterId),
    chapterId,
    flag,
    changing,
    judging,
    signing,
    finishLayer1,

    async correct(task: OpenedTask, wording: string, more: Input<"correctClaim"> = {}) {
      await lead.correctClaim({ ...(await changing(task)), wording, ...more });
      await runJobs();
    },
    async reject(task: OpenedTask) {
      await lead.rejectClaim(await changing(task));
      await runJobs();
    },
    async undo(task: { taskId: string }, by = lead) {
      await by.undoClaimDecision(await lastDecision(by, task));
      await runJobs();
    },
    async handOn(which: Which, by = lead) {
      const label = { type: "reasoning", note: "It may not follow.", ...newRequest() } as const;
      await by.handClaimToLayer2({ claimId: await read.claimId(which), ...label });
    },
    async judge(which: Which, status: VerdictStatus, more: Input<"judgeClaim"> = {}) {
      await expert.judgeClaim({ ...(await judging(which)), status, ...more });
    },
    async closeLayer1() {
      await finishLayer1();
      await lead.closeLayer1(await signing());
    },
    async signOff(by = expert) {
      await by.signOffChapter({ ...(await signing()), points: SIGN_OFF_KEYS });
    },
    async setRules(rules: Parameters<Person["updateChapterRules"]>[0]) {
      await coordinator.updateChapterRules(rules);
      await runJobs();
    },
    /** Returns the id of the version, for admitting it again. */
    async withdraw(label: string) {
      const { id: versionId } = await read.admittedVersion(label);
      await coordinator.withdrawSource({ versionId, reason: "Its author retracted it." });
      await runJobs();
      return versionId;
    },
  };
}

export type ChapterReview = ReturnType<typeof chapterReviewOf>;

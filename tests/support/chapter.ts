import { database } from "@/lib/platform/database/client";
import { SENTENCES, sourceFile } from "./drafts";
import { newProject, runJobs, type TestProject } from "./project";
import { findTasks, firstTask, newRequest } from "./tasks";
import type { Files } from "./upload";

export const CITED = {
  claim_id: "C1",
  text: "The workshop opens on Saturdays.",
  source_id: "SRC-1",
};
export const UNCITED = {
  claim_id: "C2",
  text: "A worn chain ruins a bike's sprockets.",
  source_id: "",
};
export const AWAITING = { claim_id: "C3", text: "Most visitors walk there.", source_id: "SRC-2" };

type ListedClaim = typeof CITED;

export function chapterFiles(claims: ListedClaim[]): Files {
  return {
    "chapter-1.md": "# Mending bicycles\n\nA street can keep its own bicycles on the road.\n",
    "claims.json": JSON.stringify(claims),
  };
}

/** A chapter with these claims, uploaded by the project's coordinator. */
export async function uploadChapter(project: TestProject, claims = [CITED, UNCITED, AWAITING]) {
  const { projectId, coordinator, reviewer, viewer } = project;
  const { chapters } = await coordinator.upload(chapterFiles(claims));
  const chapterId = chapters[0]!.id;

  const page = () => viewer.getChapter({ chapterId, page: 1 });
  const row = async ({ claim_id }: ListedClaim) =>
    (await page()).rows.rows.find(({ label }) => label === claim_id)!;
  const admittedVersion = (label: string) =>
    database().sourceVersion.findFirstOrThrow({ where: { admittedFor: { projectId, label } } });

  return {
    ...project,
    chapterId,
    page,
    row,
    openGaps: async () =>
      (await findTasks({ chapterId, kind: "gap", state: "open" })).map(({ text }) => text),
    gap: ({ claim_id }: ListedClaim) =>
      firstTask({ chapterId, kind: "gap", claim: { label: claim_id } }),
    layer2: async () => (await viewer.listLayer2({ page: 1 })).rows,
    revise: (revised: ListedClaim[]) => reviewer.upload(chapterFiles(revised)),

    /** Returns the flag's task. */
    async flag(claim: ListedClaim, note = "It says more than its source.", by = reviewer) {
      const { id: claimId } = await row(claim);
      await by.flagClaim({ claimId, note, ...newRequest() });
      return firstTask({ claimId, kind: "flag" });
    },
    /** Where a source has its sentence about a worn chain. */
    async passage(label = "SRC-1") {
      const { readingId } = await admittedVersion(label);
      const { spans } = await viewer.findInSource({ readingId, query: SENTENCES[3] });
      return { readingId, span: spans[0]! };
    },
    async withdraw(label: string) {
      const { id: versionId } = await admittedVersion(label);
      await coordinator.withdrawSource({ versionId, reason: "Its author retracted it." });
      await runJobs();
    },
  };
}

/** A new project with SRC-1 admitted, and a chapter. */
export async function newChapter(claims?: ListedClaim[]) {
  const project = await newProject();
  await project.coordinator.upload(sourceFile("SRC-1"));
  return uploadChapter(project, claims);
}

import { chapterReviewOf } from "./chapter-review";
import { sourceFile } from "./drafts";
import { newProject, type TestProject } from "./project";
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

function chapterFiles(claims: ListedClaim[]): Files {
  return {
    "chapter-1.md": "# Mending bicycles\n\nA street can keep its own bicycles on the road.\n",
    "claims.json": JSON.stringify(claims),
  };
}

/** A chapter with these claims, uploaded by the project's coordinator. */
export async function uploadChapter(project: TestProject, claims = [CITED, UNCITED, AWAITING]) {
  const { chapters } = await project.coordinator.upload(chapterFiles(claims));
  return {
    ...chapterReviewOf(project, chapters[0]!.id),
    revise: (revised: ListedClaim[]) => project.reviewer.upload(chapterFiles(revised)),
  };
}

/** A new project with SRC-1 admitted, and a chapter. */
export async function newChapter(claims?: ListedClaim[]) {
  const project = await newProject();
  await project.coordinator.upload(sourceFile("SRC-1"));
  return uploadChapter(project, claims);
}

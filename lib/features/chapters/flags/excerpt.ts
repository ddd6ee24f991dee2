import { z } from "zod";
import { passageWords } from "@/lib/checks/support/passage-words";
import { id, type ProjectContext } from "@/lib/features/projects/use-case";
import { loadDocument } from "@/lib/features/sources/readings";
import { found, Refusal } from "@/lib/platform/refusal";
import type { Excerpt } from "../outcomes";

export const LONGEST_PASSAGE = 2000;

const offset = z.number().int().min(0);

export const passageInput = z.object({ readingId: id, span: z.tuple([offset, offset]) });

export type PassageInput = z.output<typeof passageInput>;

export function requirePassageLength(text: string): void {
  if (text.trim() === "" || text.length > LONGEST_PASSAGE) {
    throw new Refusal("invalid", "Choose a passage of a few sentences at most.");
  }
}

/** Only an admitted source's words can be cited or sent on as evidence. Call it before the write. */
export async function excerptAt(
  { db, projectId }: ProjectContext,
  { readingId, span }: PassageInput,
): Promise<Excerpt> {
  const source = await db.source.findFirst({
    where: { projectId, admittedVersion: { readingId } },
  });
  const { label } = found(source, "admitted source");
  const text = passageWords(await loadDocument(readingId), span);
  requirePassageLength(text);
  return { source: label, readingId, span, text };
}

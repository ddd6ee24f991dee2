import type { Document } from "@/lib/documents/document";
import { readDocument } from "@/lib/documents/read-document";
import { findClaims, type FoundClaim } from "./find-claims";
import { layoutOf, withoutByteOrderMark } from "./layout";
import { findObjectives, type Objective } from "./objectives";

export type { FoundClaim } from "./find-claims";
export type { Objective } from "./objectives";

export interface ChapterText {
  document: Document;
  objectives: Objective[];
  claims: FoundClaim[];
}

/**
 * `knownSourceIds` helps to tell "(HANDBOOK)" from "(UTF-8)". An id that is not among them is
 * still read where it looks like one. Throws an InputError for a chapter with no text.
 */
export async function readChapter(
  markdown: string,
  knownSourceIds: string[] = [],
): Promise<ChapterText> {
  const body = withoutByteOrderMark(markdown);
  const document = await readDocument("chapter.md", Buffer.from(body));
  const layout = layoutOf(body, document, knownSourceIds);
  return { document, objectives: findObjectives(layout), claims: findClaims(layout) };
}

import type { Document } from "@/lib/documents/document";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import { selectRow } from "@/lib/platform/database/rows";
import { found } from "@/lib/platform/refusal";
import { loadDocument } from "./readings";

/** For an id that came with a request: the cache itself knows nothing of projects. */
export async function openReading(
  { db, projectId }: ProjectContext,
  readingId: string,
): Promise<Document> {
  const reading = await selectRow(db, "Reading", { id: readingId, projectId }, ["id"]);
  return loadDocument(found(reading, "source text").id);
}

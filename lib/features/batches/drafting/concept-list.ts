import { fileNameOf, sourceKey } from "@/lib/formats/source-id";
import { findJson } from "@/lib/models/read-reply";
import type { Transaction } from "@/lib/platform/database/client";
import { readFile } from "@/lib/platform/files";
import { decodeText } from "@/lib/text/decode";

const CONCEPT_LIST = /^(.+?)[._ -]concept(?:s|[_ -]?lists?)\.(?:json|md|txt|ya?ml|csv)$/i;

export interface ConceptList {
  fileId: string;
  fileName: string;
}

/** The latest attachment that is named for this source, as `SRC-001.concepts.json` is. */
export async function conceptListOf(
  db: Transaction,
  { projectId, key }: { projectId: string; key: string },
): Promise<ConceptList | null> {
  const attachments = await db.uploadFile.findMany({
    where: { upload: { projectId }, outcome: "attachment" },
    orderBy: { upload: { createdAt: "desc" } },
    select: { path: true, fileId: true },
  });
  for (const { path, fileId } of attachments) {
    const fileName = fileNameOf(path);
    const named = CONCEPT_LIST.exec(fileName)?.[1];
    if (fileId && named && sourceKey(named) === key) return { fileId, fileName };
  }
  return null;
}

/** Whatever JSON the step before wrote, or else its text. Call it outside any transaction. */
export async function readConceptList({ fileId, fileName }: ConceptList): Promise<unknown> {
  const text = decodeText(await readFile(fileId));
  const found = /\.json$/i.test(fileName) ? findJson(text) : null;
  return found && "json" in found ? found.json : text;
}

import { isDeepStrictEqual } from "node:util";
import type { Document } from "@/lib/documents/document";
import { hasText } from "@/lib/documents/pages";
import { sourceKey } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import { squeezeSpaces } from "@/lib/text/words";
import type { VersionOfSource } from "./admission";
import { loadDocument } from "./readings";

interface Sought {
  projectId: string;
  label: string;
}

export function findVersionWithBytes(
  db: Transaction,
  { projectId, label }: Sought,
  sha256: string,
): Promise<VersionOfSource | null> {
  return db.sourceVersion.findFirst({
    where: { sha256, attachedAs: null, source: { projectId, key: sourceKey(label) } },
    include: { source: true },
  });
}

/** All but the notices and the way back to the file, which tell only how it was saved. */
function shapeOf({ blocks, pages, metadata, struck, hidden = [] }: Document): unknown {
  const unseen = hidden.map((piece) => ({ ...piece, text: squeezeSpaces(piece.text) }));
  // Through JSON, as a stored reading has been, so that a missing key equals an undefined one.
  return JSON.parse(JSON.stringify({ blocks, pages, metadata, struck, unseen }));
}

/**
 * An earlier version with the same text, hidden text, structure and front matter, whatever its
 * encoding and line ends. It loads readings, so call it outside any transaction.
 */
export async function findVersionThatReadsAs(
  db: Transaction,
  { projectId, label }: Sought,
  document: Document,
  textHash: string,
  { ignoresHidden = false } = {},
): Promise<VersionOfSource | null> {
  // Any two scans read alike, whatever their pictures show.
  const hasUnreadPages = document.pages.some((page) => !hasText(document.text, page));
  if (document.format === "pdf" && hasUnreadPages) return null;

  const withSameText = await db.sourceVersion.findMany({
    where: {
      reading: { sha256: textHash },
      attachedAs: null,
      source: { projectId, key: sourceKey(label) },
    },
    include: { source: true },
  });
  const shape = (one: Document): unknown => shapeOf(ignoresHidden ? { ...one, hidden: [] } : one);
  for (const version of withSameText) {
    const earlier = await loadDocument(version.readingId);
    if (isDeepStrictEqual(shape(earlier), shape(document))) return version;
  }
  return null;
}

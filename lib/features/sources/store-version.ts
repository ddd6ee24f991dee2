import type { Document } from "@/lib/documents/document";
import { hasText } from "@/lib/documents/pages";
import type { MemberWrite } from "@/lib/features/projects/write";
import { publishFiles, stageFile } from "@/lib/platform/files";
import type { Reading, SourceVersion } from "@/lib/platform/generated/client";
import { countWords } from "@/lib/text/words";
import { versionFacts, type VersionOfSource } from "./admission";
import { requireNotPurged } from "./purged";
import { syncScreeningTasks, type NewFlag } from "./screening";

const COUNTED_AT_ONCE = 1_000_000;

/** In parts, because one list of all the words of a very long source would fill the memory. */
function wordsIn(text: string): number {
  let words = 0;
  for (let start = 0; start < text.length;) {
    const mark = start + COUNTED_AT_ONCE;
    const end = mark + Math.max(0, text.slice(mark, mark + 100).search(/\s/));
    words += countWords(text.slice(start, end));
    start = end;
  }
  return words;
}

type StagedReading = Omit<Reading, "id">;

/** The slow part of storing a version. Do it before the write opens. */
export async function stageReading(
  projectId: string,
  document: Document,
  textHash: string,
): Promise<StagedReading> {
  const { text, pages, format, readerVersion } = document;
  const stored = await stageFile(projectId, Buffer.from(JSON.stringify(document)));
  return {
    projectId,
    format,
    readerVersion,
    sha256: textHash,
    words: wordsIn(text),
    hasText: text.trim() !== "",
    pagesWithoutText: pages.filter((page) => !hasText(text, page)).length,
    documentFileId: stored.id,
  };
}

interface NewVersion extends Pick<
  SourceVersion,
  "sourceId" | "fileId" | "fileName" | "sha256" | "metadata" | "attachedAs"
> {
  address?: string | null;
  fetchedAt?: Date | null;
  reading: StagedReading;
  notices: string[];
  flags: NewFlag[];
}

/** Stores it as a candidate, with a task for each flag. */
export async function storeVersion(
  write: MemberWrite,
  { reading, notices, flags, ...file }: NewVersion,
): Promise<VersionOfSource> {
  const { tx, actor } = write;
  const { sourceId, fileName, attachedAs, address } = file;
  await requireNotPurged(tx, { id: sourceId });
  await publishFiles(tx, [reading.documentFileId]);
  const { id: readingId } = await tx.reading.create({ data: reading });
  const version = await tx.sourceVersion.create({
    data: {
      ...file,
      readingId,
      number: (await tx.sourceVersion.count({ where: { sourceId } })) + 1,
      notices: JSON.stringify(notices),
      actorId: actor.id,
      flags: { create: flags.map((flag, at) => ({ ...flag, number: at + 1 })) },
    },
    include: { source: true },
  });

  const facts = { ...versionFacts(version), flags: flags.length };
  await write.record(
    attachedAs === null
      ? {
          type: "source.version-added",
          subjectId: sourceId,
          payload: { ...facts, fileName, address: address ?? undefined },
        }
      : {
          type: "source.reading-attached",
          subjectId: sourceId,
          payload: { ...facts, fileName: attachedAs, readingSha256: reading.sha256 },
        },
  );
  if (flags.length > 0) await syncScreeningTasks(write, sourceId);
  return version;
}

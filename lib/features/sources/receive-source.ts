import type { Document } from "@/lib/documents/document";
import type { Arrival, ReportArrival } from "@/lib/features/projects/arrival";
import { may } from "@/lib/features/projects/permissions";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { publishFiles, stageFile } from "@/lib/platform/files";
import { sha256 } from "@/lib/text/hash";
import { InputError } from "@/lib/text/input-error";
import { countWords } from "@/lib/text/words";
import { admitVersion, versionFacts, type VersionOfSource } from "./admission";
import { ensureSource } from "./ensure-source";
import { findVersionThatReadsAs, findVersionWithBytes } from "./equal-version";
import { rememberReading } from "./readings";

export interface IncomingSource {
  label: string;
  document: Document;
  /** The published file that it was read from. */
  fileId: string;
  fileName: string;
  /** Honoured only while the actor may admit. */
  admits: boolean;
  /** If given, a file that would make a new version is refused in these words. */
  refuseNew?: string;
  /** Its `targetId` is the version, since admission names a version. */
  report: ReportArrival;
}

interface Prepared {
  fileHash: string;
  reading: { sha256: string; words: number; documentFileId: string };
}

const LONGEST_TITLE = 300;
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

async function storeVersion(
  write: MemberWrite,
  { label, document, fileId, fileName }: IncomingSource,
  { fileHash, reading }: Prepared,
): Promise<VersionOfSource> {
  const { tx, projectId, actor } = write;
  const { format, readerVersion } = document;
  const title = document.metadata.title?.slice(0, LONGEST_TITLE);
  const { id: sourceId } = await ensureSource(write, label);
  const number = (await tx.sourceVersion.count({ where: { sourceId } })) + 1;
  // An awaited source has so far had only the spelling of the distillate that named it.
  if (number === 1) await tx.source.update({ where: { id: sourceId }, data: { label, title } });

  await publishFiles(tx, [reading.documentFileId]);
  const { id: readingId } = await tx.reading.create({
    data: { ...reading, projectId, format, readerVersion },
  });
  const version = await tx.sourceVersion.create({
    data: {
      sourceId,
      number,
      fileId,
      fileName,
      readingId,
      sha256: fileHash,
      metadata: JSON.stringify({ ...document.metadata, title }),
      notices: JSON.stringify(document.notices),
      actorId: actor.id,
    },
    include: { source: true },
  });
  await write.record({
    type: "source.version-added",
    subjectId: sourceId,
    payload: { ...versionFacts(version), fileName },
  });
  return version;
}

function sameAs({ id, number }: VersionOfSource): Arrival {
  return { outcome: "unchanged", message: `It is the same as version ${number}.`, targetId: id };
}

function storedAs({ id, number }: VersionOfSource, { notices }: Document): Arrival {
  if (number === 1) return { outcome: "added", message: notices.join(" "), targetId: id };
  const message = [`It is version ${number}.`, ...notices].join(" ");
  return { outcome: "newVersion", message, targetId: id };
}

/** Stores a file as a version of its source, unless it reads the same as an earlier one. */
export async function receiveSource(
  context: ProjectContext,
  incoming: IncomingSource,
): Promise<void> {
  const { db, projectId } = context;
  const { label, document, fileId, report } = incoming;
  const sought = { projectId, label };
  const { sha256: fileHash } = await db.storedFile.findUniqueOrThrow({ where: { id: fileId } });
  const textHash = sha256(document.text);

  // The bytes count by themselves, or a better reader would make every file look new.
  const known =
    (await findVersionWithBytes(db, sought, fileHash)) ??
    (await findVersionThatReadsAs(db, sought, document, textHash));
  if (known) return context.write((write) => report(write, sameAs(known)));
  if (incoming.refuseNew) throw new InputError(incoming.refuseNew);

  const stored = await stageFile(projectId, Buffer.from(JSON.stringify(document)));
  const reading = { sha256: textHash, words: wordsIn(document.text), documentFileId: stored.id };
  await context.write(async (write) => {
    const arrivedMeanwhile = await findVersionWithBytes(write.tx, sought, fileHash);
    if (arrivedMeanwhile) return report(write, sameAs(arrivedMeanwhile));

    const version = await storeVersion(write, incoming, { fileHash, reading });
    if (incoming.admits && may(write.actor, "admit")) await admitVersion(write, version);
    await report(write, storedAs(version, document));
    rememberReading(version.readingId, document);
  });
}

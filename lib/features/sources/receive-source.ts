import type { ScreenedDocument } from "@/lib/checks/screening/read-and-screen";
import type { Document } from "@/lib/documents/document";
import type { Arrival, ReportArrival } from "@/lib/features/projects/arrival";
import { may } from "@/lib/features/projects/permissions";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import { sha256 } from "@/lib/text/hash";
import { InputError } from "@/lib/text/input-error";
import { asOneLine } from "@/lib/text/one-line";
import { startOf } from "@/lib/text/whole-characters";
import { admitVersion, type VersionOfSource } from "./admission";
import { ensureSource } from "./ensure-source";
import { findVersionThatReadsAs, findVersionWithBytes } from "./equal-version";
import { LONGEST_FIELD } from "./metadata";
import { rememberReading } from "./readings";
import { flagsToStore } from "./screening";
import { stageReading, storeVersion } from "./store-version";

export interface IncomingSource extends ScreenedDocument {
  label: string;
  /** The published file that it was read from. */
  fileId: string;
  fileName: string;
  /** Where and when, if it came from the web. */
  fetched?: { address: string; fetchedAt: Date };
  /** Honoured only while the actor may admit. */
  admits: boolean;
  /** If given, a file that would make a new version is refused in these words. */
  refuseNew?: string;
  /** Its `targetId` is the version, since admission names a version. */
  report: ReportArrival;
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
  const { label, document, fileId, fileName, fetched, report } = incoming;
  const sought = { projectId, label };
  const { sha256: fileHash } = await db.storedFile.findUniqueOrThrow({ where: { id: fileId } });
  const textHash = sha256(document.text);

  // A live page's scripts and comments differ on every visit. Unchanged, the new copy is not kept.
  const comparison = { ignoresHidden: fetched !== undefined };
  // The bytes count by themselves, or a better reader would make every file look new.
  const known =
    (await findVersionWithBytes(db, sought, fileHash)) ??
    (await findVersionThatReadsAs(db, sought, document, textHash, comparison));
  if (known) return context.write((write) => report(write, sameAs(known)));
  if (incoming.refuseNew) throw new InputError(incoming.refuseNew);

  const reading = await stageReading(projectId, document, textHash);
  const title =
    document.metadata.title && startOf(asOneLine(document.metadata.title), LONGEST_FIELD.title);
  // A page may claim any address as its own.
  const url = fetched?.address ?? document.metadata.url;
  await context.write(async (write) => {
    const arrivedMeanwhile = await findVersionWithBytes(write.tx, sought, fileHash);
    if (arrivedMeanwhile) return report(write, sameAs(arrivedMeanwhile));

    const { id: sourceId } = await ensureSource(write, label);
    // An awaited source has so far had only the spelling of the distillate that named it.
    await write.tx.source.updateMany({
      where: { id: sourceId, versions: { none: {} } },
      data: { label, title },
    });
    const version = await storeVersion(write, {
      sourceId,
      fileId,
      fileName,
      sha256: fileHash,
      attachedAs: null,
      metadata: JSON.stringify({ ...document.metadata, title, url }),
      ...fetched,
      reading,
      notices: document.notices,
      flags: flagsToStore(incoming),
    });
    if (incoming.admits && may(write.actor, "admit")) await admitVersion(write, version);
    await report(write, storedAs(version, document));
    rememberReading(version.readingId, document);
  });
}

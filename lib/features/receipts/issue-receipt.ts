// Makes and signs a receipt inside the approval's own transaction, so that neither exists without
// the other. That reads no file: a manifest needs only hashes, which are stored.
import { eventsInOrder, toLoggedEvent } from "@/lib/features/audit/read-events";
import type { Write } from "@/lib/features/projects/write";
import { writeEvents, type LoggedEvent } from "@/lib/formats/audit/logged-event";
import { asJson, extensionIn, pathMaker } from "@/lib/formats/file-text";
import {
  PATHS,
  RECEIPT_FORMAT,
  RECEIPT_TYPE,
  type ListedFile,
  type Manifest,
} from "@/lib/formats/receipt/manifest";
import { writeReport, type Section } from "@/lib/formats/receipt/report";
import { publicKeyOf, signBytes } from "@/lib/formats/receipt/signature";
import type { Transaction } from "@/lib/platform/database/client";
import { storeFile } from "@/lib/platform/files";
import { serverSigningKey } from "@/lib/platform/signing-key";
import { itemAt } from "@/lib/text/item-at";
import { reportOn } from "./report";

/** A text to keep, or a file that is stored already. */
export type ReceiptFile = Omit<ListedFile, "sha256" | "size"> &
  ({ text: string } | { fileId: string });

export interface ReceiptContents {
  kind: Manifest["kind"];
  /** The batch or chapter. Its approval's event must be the last that was recorded for it. */
  scopeId: string;
  title: string;
  /** Kept whole. */
  record: { approvedBy: string; approvedAt: string };
  results: object;
  /** The admitted versions that it rests on. */
  versionIds: string[];
  files: ReceiptFile[];
  /** What the report says of this kind of approval. */
  sections: Section[];
}

async function listed({ tx, projectId }: Write, file: ReceiptFile): Promise<ListedFile> {
  const { sha256, size } =
    "text" in file
      ? await storeFile(tx, projectId, Buffer.from(file.text))
      : await tx.storedFile.findUniqueOrThrow({ where: { id: file.fileId } });
  const { path, role, sourceId, uploadedAs } = file;
  return { path, role, sha256, size, sourceId, uploadedAs };
}

/** `subjectIds` finds the events of the sources and of their screening flags. */
async function sourcesOf(
  tx: Transaction,
  versionIds: string[],
): Promise<{ files: ReceiptFile[]; subjectIds: Set<string> }> {
  const pathFor = pathMaker();
  const files: ReceiptFile[] = [];
  const subjectIds = new Set<string>();
  for (const id of versionIds) {
    const { source, reading, flags, fileId, fileName } = await tx.sourceVersion.findUniqueOrThrow({
      where: { id },
      include: { source: true, reading: true, flags: { select: { id: true } } },
    });
    const sourceId = source.label;
    const [path, readingPath] = [
      pathFor("sources", sourceId, extensionIn(fileName)),
      pathFor("readings", sourceId, ".json"),
    ];
    files.push(
      { path, role: "source", sourceId, fileId, uploadedAs: fileName },
      { path: readingPath, role: "reading", sourceId, fileId: reading.documentFileId },
    );
    for (const subject of [source, ...flags]) subjectIds.add(subject.id);
  }
  return { files, subjectIds };
}

async function eventsOf(
  { tx, projectId }: Write,
  scopeId: string,
  subjectIds: Set<string>,
): Promise<LoggedEvent[]> {
  // The subjects are picked out here, since a large batch has more than a statement can name.
  const OR = [{ scopeId }, { scopeId: null, subjectId: { not: null } }];
  const events: LoggedEvent[] = [];
  for await (const some of eventsInOrder(tx, { projectId, OR })) {
    const own = some.filter(
      (event) => event.scopeId === scopeId || subjectIds.has(event.subjectId ?? ""),
    );
    events.push(...own.map(toLoggedEvent));
  }
  return events;
}

export async function issueReceipt(write: Write, contents: ReceiptContents): Promise<void> {
  const { tx, projectId } = write;
  const { kind, scopeId, title, record } = contents;
  const sources = await sourcesOf(tx, contents.versionIds);
  const events = await eventsOf(write, scopeId, sources.subjectIds);
  const { sequence, hash } = itemAt(events, events.length - 1);
  const signingKey = serverSigningKey();
  const { name } = await tx.project.findUniqueOrThrow({ where: { id: projectId } });
  const manifest: Manifest = {
    type: RECEIPT_TYPE,
    format: RECEIPT_FORMAT,
    kind,
    title,
    project: { id: projectId, name },
    approvedBy: record.approvedBy,
    approvedAt: record.approvedAt,
    key: publicKeyOf(signingKey),
    event: { sequence, hash },
    files: [],
  };
  for (const file of [...contents.files, ...sources.files]) {
    manifest.files.push(await listed(write, file));
  }
  const accounts = {
    [PATHS.record]: asJson(record),
    [PATHS.results]: asJson(contents.results),
    [PATHS.events]: writeEvents(events),
    [PATHS.report]: writeReport(reportOn(manifest, contents.sections, events)),
  };
  for (const [path, text] of Object.entries(accounts)) {
    manifest.files.push(await listed(write, { path, role: "account", text }));
  }

  const signed = asJson(manifest);
  await tx.receipt.create({
    data: {
      projectId,
      scopeId,
      number: (await tx.receipt.count({ where: { scopeId } })) + 1,
      sequence,
      manifest: signed,
      signature: Buffer.from(signBytes(Buffer.from(signed), signingKey)).toString("base64"),
    },
  });
}

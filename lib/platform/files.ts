import { createHash, randomUUID } from "node:crypto";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { selectRow } from "@/lib/platform/database/rows";
import { sha256 } from "@/lib/text/hash";
import { database, type Transaction } from "./database/client";
import { streamOf } from "./download";

export const CHUNK_BYTES = 1_000_000;

/** Longer than any upload takes between its first file and its last. */
export const STAGE_LIFETIME_MS = 6 * 60 * 60 * 1000;

/** Well under the number of parameters that either database takes in one statement. */
const IDS_A_STATEMENT = 500;

type Content = Uint8Array | AsyncIterable<Uint8Array>;

export interface StagedFile {
  id: string;
  sha256: string;
  size: number;
}

interface Chunk {
  bytes: Uint8Array<ArrayBuffer>;
  isLast: boolean;
}

export class FileTooLargeError extends Error {
  override readonly name = "FileTooLargeError";

  constructor(readonly maxBytes: number) {
    super(`The file is larger than the limit of ${maxBytes.toLocaleString("en")} bytes.`);
  }
}

/** Yields at least one chunk, which is empty for an empty file. */
async function* chunksOf(content: Content, maxBytes: number): AsyncGenerator<Chunk> {
  let received = 0;
  let held: Uint8Array[] = [];
  let heldBytes = 0;
  for await (const piece of content instanceof Uint8Array ? [content] : content) {
    received += piece.length;
    if (received > maxBytes) throw new FileTooLargeError(maxBytes);
    let rest = piece;
    while (heldBytes + rest.length > CHUNK_BYTES) {
      const room = CHUNK_BYTES - heldBytes;
      yield { bytes: Buffer.concat([...held, rest.subarray(0, room)]), isLast: false };
      rest = rest.subarray(room);
      held = [];
      heldBytes = 0;
    }
    held.push(rest);
    heldBytes += rest.length;
  }
  yield { bytes: Buffer.concat(held), isLast: true };
}

/**
 * Stores a file with one short transaction a chunk, so call it outside any other. The file is
 * swept away unless `publishFiles` claims it.
 */
export async function stageFile(
  projectId: string,
  content: Content,
  { maxBytes = Infinity }: { maxBytes?: number } = {},
): Promise<StagedFile> {
  const { storedFile } = database();
  const file: StagedFile = { id: randomUUID(), sha256: "", size: 0 };
  const hash = createHash("sha256");
  let position = 0;
  try {
    for await (const { bytes, isLast } of chunksOf(content, maxBytes)) {
      hash.update(bytes);
      file.size += bytes.length;
      if (isLast) file.sha256 = hash.digest("hex");

      const chunks = { create: { position, bytes } };
      const { id, ...summary } = file;
      if (position === 0) await storedFile.create({ data: { ...file, projectId, chunks } });
      else await storedFile.update({ where: { id }, data: { ...summary, chunks } });
      position += 1;
      // SQLite's driver is synchronous, so awaiting it gives no other request a turn.
      await letOthersRun();
    }
    return file;
  } catch (error) {
    // If this fails too, the sweep will clear up, and the first fault is the one worth reporting.
    await storedFile.deleteMany({ where: { id: file.id } }).catch(() => undefined);
    throw error;
  }
}

/** Keeps staged files for good. Call it in the transaction that first refers to them. */
export async function publishFiles(tx: Transaction, ids: string[]): Promise<void> {
  const distinctIds = [...new Set(ids)];
  for (let start = 0; start < distinctIds.length; start += IDS_A_STATEMENT) {
    const someIds = distinctIds.slice(start, start + IDS_A_STATEMENT);
    const id = { in: someIds };
    await tx.storedFile.updateMany({
      where: { id, publishedAt: null },
      data: { publishedAt: new Date() },
    });
    if ((await tx.storedFile.count({ where: { id } })) < someIds.length) {
      throw new Error("A staged file was swept away before it was published.");
    }
  }
}

/** Stores and publishes at once, unless the project has these bytes. For what a write itself makes. */
export async function storeFile(
  tx: Transaction,
  projectId: string,
  content: Uint8Array,
): Promise<StagedFile> {
  const summary = { sha256: sha256(content), size: content.length };
  const where = { projectId, sha256: summary.sha256, publishedAt: { not: null } };
  const twin = await tx.storedFile.findFirst({ where });
  if (twin) return twin;

  const file = await tx.storedFile.create({
    data: { ...summary, projectId, publishedAt: new Date() },
  });
  let position = 0;
  for await (const { bytes } of chunksOf(content, Infinity)) {
    await tx.fileChunk.createMany({ data: { fileId: file.id, position, bytes } });
    position += 1;
  }
  return file;
}

export async function* readChunks(fileId: string): AsyncGenerator<Uint8Array, void> {
  const db = database();
  const file = await selectRow(db, "StoredFile", { id: fileId }, ["size"]);
  if (!file) throw new Error(`There is no stored file ${fileId}.`);

  let bytesRead = 0;
  for (let position = 0; bytesRead < file.size; position += 1) {
    if (position > 0) await letOthersRun();
    const chunk = await selectRow(db, "FileChunk", { fileId, position }, ["bytes"]);
    if (!chunk) throw new Error(`The stored file ${fileId} has lost its chunk ${position}.`);
    bytesRead += chunk.bytes.length;
    yield chunk.bytes;
  }
}

/** The whole file, staged or published. Call it outside any transaction. */
export async function readFile(id: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of readChunks(id)) chunks.push(chunk);
  return new Uint8Array(Buffer.concat(chunks));
}

/** Reads a chunk at a time, as the reader asks for it. */
export function streamFile(id: string): ReadableStream<Uint8Array> {
  return streamOf(readChunks(id));
}

/** Deletes the stages that were never published, and returns how many there were. */
export async function sweepStagedFiles(): Promise<number> {
  const { storedFile } = database();
  const cutoff = new Date(Date.now() - STAGE_LIFETIME_MS);
  const abandoned = { publishedAt: null, createdAt: { lt: cutoff } };
  let swept = 0;
  for (const { id } of await storedFile.findMany({ where: abandoned, select: { id: true } })) {
    // The condition is repeated because the file may have been published since it was listed.
    const { count } = await storedFile.deleteMany({ where: { id, ...abandoned } });
    swept += count;
    await letOthersRun();
  }
  return swept;
}

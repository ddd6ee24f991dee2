import { randomBytes } from "node:crypto";
import { beforeEach, expect, test } from "vitest";
import { sha256 } from "@/lib/text/hash";
import { useTestDatabase } from "@/tests/support/database";
import { database } from "./database/client";
import {
  CHUNK_BYTES,
  FileTooLargeError,
  publishFiles,
  readFile,
  STAGE_LIFETIME_MS,
  stageFile,
  streamFile,
  sweepStagedFiles,
} from "./files";

const PROJECT = "project";

useTestDatabase();
beforeEach(async () => {
  await database().project.deleteMany();
  await database().project.create({ data: { id: PROJECT, name: "Files", rules: "{}" } });
});

async function* inPieces(bytes: Uint8Array, size: number): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function readStream(id: string): Promise<Uint8Array> {
  return new Uint8Array(await new Response(streamFile(id)).arrayBuffer());
}

function publish(ids: string[]): Promise<void> {
  return database().$transaction((tx) => publishFiles(tx, ids));
}

async function ageAllFiles(): Promise<void> {
  const createdAt = new Date(Date.now() - STAGE_LIFETIME_MS - 1);
  await database().storedFile.updateMany({ data: { createdAt } });
}

async function rowCounts(): Promise<number[]> {
  return [await database().storedFile.count(), await database().fileChunk.count()];
}

test.each([0, 1, CHUNK_BYTES, CHUNK_BYTES + 1, CHUNK_BYTES * 2.5])(
  "a file of %i bytes comes back the same, whole or in pieces",
  async (size) => {
    const bytes = randomBytes(size);
    for (const content of [bytes, inPieces(bytes, 65_537)]) {
      const { id, ...summary } = await stageFile(PROJECT, content);
      expect(summary).toEqual({ size, sha256: sha256(bytes) });
      expect(await database().storedFile.findUnique({ where: { id } })).toMatchObject(summary);
      expect(bytes.equals(await readFile(id))).toBe(true);
      expect(bytes.equals(await readStream(id))).toBe(true);
    }
    const chunks = await database().fileChunk.findMany();
    expect(Math.max(...chunks.map((chunk) => chunk.bytes.length))).toBeLessThanOrEqual(CHUNK_BYTES);
  },
);

test("a file at the limit is stored, and one past it leaves nothing behind", async () => {
  const maxBytes = CHUNK_BYTES * 2;
  const tooLarge = stageFile(PROJECT, inPieces(randomBytes(maxBytes + 1), 400_000), { maxBytes });
  await expect(tooLarge).rejects.toBeInstanceOf(FileTooLargeError);
  expect(await rowCounts()).toEqual([0, 0]);
  expect(await stageFile(PROJECT, randomBytes(maxBytes), { maxBytes })).toMatchObject({
    size: maxBytes,
  });
});

test("an upload that breaks off leaves nothing behind", async () => {
  async function* breaksOff(): AsyncGenerator<Uint8Array> {
    yield randomBytes(CHUNK_BYTES + 1);
    throw new Error("Connection lost");
  }
  await expect(stageFile(PROJECT, breaksOff())).rejects.toThrow("Connection lost");
  expect(await rowCounts()).toEqual([0, 0]);
});

test("the sweep takes old stages only, and what it took cannot be published", async () => {
  const published = await stageFile(PROJECT, randomBytes(1));
  const abandoned = await stageFile(PROJECT, randomBytes(1));
  await publish([published.id, published.id]);
  await ageAllFiles();
  const recent = await stageFile(PROJECT, randomBytes(1));

  expect(await sweepStagedFiles()).toBe(1);
  expect(await rowCounts()).toEqual([2, 2]);
  await expect(publish([recent.id, abandoned.id])).rejects.toThrow("swept away");
});

test("2,000 files are published at once", async () => {
  const ids = Array.from({ length: 2000 }, (_, index) => `file-${index}`);
  const data = ids.map((id) => ({ id, projectId: PROJECT, sha256: "", size: 0 }));
  await database().storedFile.createMany({ data });
  await publish(ids);
  expect(await database().storedFile.count({ where: { publishedAt: null } })).toBe(0);
});

test("a missing file or chunk is an error, never a short file", async () => {
  await expect(readFile("absent")).rejects.toThrow("no stored file");
  const { id } = await stageFile(PROJECT, randomBytes(CHUNK_BYTES + 1));
  await database().fileChunk.deleteMany({ where: { position: 1 } });
  await expect(readFile(id)).rejects.toThrow("lost its chunk");
  await expect(readStream(id)).rejects.toThrow("lost its chunk");
});

import { randomUUID } from "node:crypto";
import { basename, join, resolve } from "node:path";
import { isFolder, listFiles, readBytes, sizeOf } from "@/lib/cli/files";
import { LONGEST_NAME } from "@/lib/features/uploads/manifest";
import { isZip } from "@/lib/formats/intake/zip";
import type { Transfer, Upload } from "@/lib/server/api/shapes/uploads";
import { InputError } from "@/lib/text/input-error";
import type { ApiClient } from "./client";

/** From each file's path in the upload to its place on the disk. */
function filesOf(target: string): Map<string, string> {
  if (!isFolder(target)) {
    if (isZip(target)) return new Map([[basename(target), target]]);
    throw new InputError(`${target}: A folder or a zip is needed here.`);
  }
  const paths = listFiles(target);
  if (paths.length === 0) throw new InputError(`${target}: There are no files in this folder.`);
  return new Map(paths.map((path) => [path, join(target, path)]));
}

/** Holds one file in memory at a time. Nothing is kept on the server unless every file is sent. */
export async function sendFolder(
  client: ApiClient,
  target: string,
  { name, batch }: { name?: string; batch?: string },
): Promise<Upload> {
  const onDisk = filesOf(target);
  const files = [...onDisk].map(([path, place]) => ({ path, size: sizeOf(place) }));
  const folderName = basename(resolve(target)).replace(/\.zip$/i, "");
  const transfer = await client.ask<Transfer>("/transfers", {
    method: "POST",
    json: { files, name: name ?? folderName.slice(0, LONGEST_NAME), batch_id: batch },
    idempotencyKey: randomUUID(),
  });

  const idOf = new Map(transfer.files.map(({ id, path }) => [path, id]));
  // By our own list and not the server's, which must never choose what is read from this disk.
  for (const [path, place] of onDisk) {
    const id = idOf.get(path);
    if (id === undefined) continue;
    const bytes = readBytes(place);
    await client.ask(`/transfer-files/${id}?size=${bytes.length}`, { method: "PUT", bytes });
  }
  return client.ask<Upload>(`/transfers/${transfer.id}/finish`, { method: "POST" });
}

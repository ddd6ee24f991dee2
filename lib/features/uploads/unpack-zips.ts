import { sizeInWords, UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { isZip, unpackZip, type UnpackedFile } from "@/lib/formats/intake/zip";
import type { Transaction } from "@/lib/platform/database/client";
import { publishFiles, readFile, stageFile } from "@/lib/platform/files";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import { pendingFiles, refusingOnFailure, settle, type Intake, type PendingFile } from "./intake";
import { storeOnce } from "./store-once";

interface Load {
  files: number;
  bytes: number;
}

/** The upload's files apart from its zips and what an earlier attempt took out of this one. */
async function loadBeside(db: Transaction, zip: PendingFile): Promise<Load> {
  const all = await db.uploadFile.findMany({
    where: { uploadId: zip.uploadId },
    select: { path: true, fileId: true },
  });
  const others = all.filter(({ path }) => !isZip(path) && !path.startsWith(`${zip.path}/`));
  const stored = await db.storedFile.findMany({
    where: { id: { in: others.flatMap(({ fileId }) => fileId ?? []) } },
    select: { id: true, size: true },
  });
  const sizes = new Map<string | null, number>(stored.map(({ id, size }) => [id, size]));
  const bytes = others.reduce((sum, { fileId }) => sum + (sizes.get(fileId) ?? 0), 0);
  return { files: others.length, bytes };
}

/** Each zip is within its own limits, but several must not pass the upload's. */
function requireRoom(entries: Iterable<UnpackedFile>, beside: Load): void {
  let { files, bytes } = beside;
  for (const entry of entries) {
    files += 1;
    bytes += "bytes" in entry ? entry.bytes.length : 0;
    if (files > UPLOAD_LIMITS.files || bytes > UPLOAD_LIMITS.totalBytes) {
      const limits = `${plural(UPLOAD_LIMITS.files, "file")} or ${sizeInWords(UPLOAD_LIMITS.totalBytes)}`;
      throw new InputError(`Unpacked, it takes the upload past ${limits}. Upload it on its own.`);
    }
  }
}

async function keepEntry({ context, upload }: Intake, entry: UnpackedFile): Promise<void> {
  const row = { uploadId: upload.id, path: entry.path };
  if ("refusal" in entry) {
    const data = { ...row, outcome: "refused", message: entry.refusal } as const;
    await context.write(({ tx }) => tx.uploadFile.create({ data }));
    return;
  }
  const staged = await stageFile(upload.projectId, entry.bytes);
  await context.write(async (write) => {
    const fileId = await storeOnce(write, staged);
    await publishFiles(write.tx, [fileId]);
    await write.tx.uploadFile.create({ data: { ...row, fileId } });
  });
}

/** A zip may list one name twice, and the second file must not vanish behind the first. */
function withOwnPath(entry: UnpackedFile, seen: Map<string, number>): UnpackedFile {
  const times = (seen.get(entry.path) ?? 0) + 1;
  seen.set(entry.path, times);
  if (times === 1) return entry;
  const refusal = "The zip holds another file of this name. Rename one and upload it.";
  return { path: `${entry.path} (${times})`, refusal };
}

async function unpack(intake: Intake, zip: PendingFile): Promise<void> {
  const { db } = intake.context;
  const bytes = await readFile(zip.fileId);
  const beside = await loadBeside(db, zip);
  if (beside.files > 0) requireRoom(unpackZip(zip.path, bytes), beside);

  const seen = new Map<string, number>();
  for (const listed of unpackZip(zip.path, bytes)) {
    const entry = withOwnPath(listed, seen);
    const where = { uploadId: zip.uploadId, path: entry.path };
    const wasKeptBefore = (await db.uploadFile.count({ where })) > 0;
    if (!wasKeptBefore) await keepEntry(intake, entry);
  }
  const message = `Unpacked into ${plural(seen.size, "file")}.`;
  await settle(intake, zip, { kind: "zip", outcome: "attachment", message });
}

/** Adds each zip's files to the upload, as pending files like any other. */
export async function unpackZips(intake: Intake): Promise<void> {
  for (const file of await pendingFiles(intake.context.db, intake.upload.id)) {
    if (!isZip(file.path) || file.takenAs !== null) continue;
    await refusingOnFailure(intake, file, "zip", () => unpack(intake, file));
  }
}

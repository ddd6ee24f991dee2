import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { stageReading } from "@/lib/features/sources/store-version";
import { publishFiles, stageFile } from "@/lib/platform/files";
import type { Chapter } from "@/lib/platform/generated/client";
import { FOR_JOB, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { sha256 } from "@/lib/text/hash";
import { requestChapterCheck } from "../checking/job";
import { syncStage } from "../signing/stage";
import { listOfText } from "./pairing";
import { addVersion, asRepeat, chapterKey, ensureChapter, type IncomingFile } from "./versions";

async function chapterFor(
  write: MemberWrite,
  title: string,
  listId: string | null,
): Promise<Chapter> {
  const { tx, projectId } = write;
  const key = chapterKey(title);
  if (listId !== null && (await tx.chapter.count({ where: { projectId, key } })) === 0) {
    await tx.chapter.updateMany({ where: { id: listId, readingId: null }, data: { key, title } });
  }
  return ensureChapter(write, title);
}

/** Stores the text. Its claims are read by a job, by when a list in the same upload has come too. */
export async function receiveChapterText(
  context: ProjectContext,
  { title, text, ...file }: IncomingFile & { title: string; text: string },
): Promise<void> {
  const { db, projectId } = context;
  const part = { part: "text", sha256: sha256(text.replace(/\r\n?/g, "\n")) } as const;
  const repeated = await asRepeat(db, { projectId, key: chapterKey(title) }, part);
  if (repeated) return context.write((write) => file.report(write, repeated));

  const { document } = await runInWorker(FOR_JOB, "readChapter", text);
  const reading = await stageReading(projectId, document, sha256(document.text));
  const { id: markdownFileId } = await stageFile(projectId, Buffer.from(text));
  const listId = await listOfText(context, text);

  await context.write(async (write) => {
    const { tx } = write;
    const chapter = await chapterFor(write, title, listId);
    const arrival = await addVersion(write, chapter, { ...file, ...part, markdownFileId });
    await file.report(write, arrival);
    if (arrival.outcome === "unchanged") return;

    await publishFiles(tx, [markdownFileId, reading.documentFileId]);
    const { id: readingId } = await tx.reading.create({ data: reading });
    await tx.chapter.update({ where: { id: chapter.id }, data: { readingId, readFrom: null } });
    await syncStage(write, chapter.id);
    await requestChapterCheck(write, chapter.id);
  });
}

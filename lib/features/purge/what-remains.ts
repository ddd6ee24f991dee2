// A purge leaves alone what is the project's own work, or another source. A person must know of it.
import { wordingOf } from "@/lib/features/chapters/claim";
import { database } from "@/lib/platform/database/client";
import { readFile } from "@/lib/platform/files";
import type { Traces } from "./traces";

async function chaptersEchoing({ source, isEcho }: Traces): Promise<string[]> {
  const db = database();
  const chapters = await db.chapter.findMany({
    where: { projectId: source.projectId },
    include: { versions: true },
    orderBy: { key: "asc" },
  });
  const sentences: string[] = [];
  for (const { id: chapterId, title, versions } of chapters) {
    const claims = await db.claim.findMany({
      where: { chapterId },
      select: { text: true, change: true },
    });
    const texts = claims.flatMap((claim) => [claim.text, wordingOf(claim)]);
    for (const fileId of versions.flatMap(({ markdownFileId }) => markdownFileId ?? [])) {
      texts.push(new TextDecoder().decode(await readFile(fileId)));
    }
    if (texts.some(isEcho)) sentences.push(`The chapter “${title}” repeats some of its words.`);
  }
  return sentences;
}

async function othersEchoing({ source, isEcho }: Traces): Promise<string[]> {
  const db = database();
  const own = await db.reading.findMany({
    where: { hasText: true, versions: { some: { sourceId: source.id } } },
  });
  const files = await db.sourceVersion.findMany({ where: { sourceId: source.id } });
  const isSame = [
    { sha256: { in: files.map(({ sha256 }) => sha256) } },
    { reading: { sha256: { in: own.map(({ sha256 }) => sha256) } } },
  ];
  const others = await db.source.findMany({
    where: { projectId: source.projectId, purge: null },
    include: { versions: { where: { OR: isSame } }, distillate: true },
    orderBy: { key: "asc" },
  });

  const sentences: string[] = [];
  for (const { label, versions, distillate } of others) {
    if (versions.length > 0) sentences.push(`${label} is the same document. Purge it too.`);
    if (!distillate?.currentVersionId) continue;
    const where = { id: distillate.currentVersionId };
    const { text } = await db.distillateVersion.findUniqueOrThrow({ where });
    if (isEcho(text)) sentences.push(`The distillate of ${label} repeats some of its words.`);
  }
  return sentences;
}

export async function whatRemains(traces: Traces): Promise<string[]> {
  return [...(await othersEchoing(traces)), ...(await chaptersEchoing(traces))];
}

import path from "node:path";
import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { hasAdmittedSources } from "@/lib/features/sources/admitted-sources";
import type { Claim as ListedClaim } from "@/lib/formats/claims/read-claims";
import type { Chapter } from "@/lib/platform/generated/client";
import { fingerprintOf } from "@/lib/text/hash";
import { plural } from "@/lib/text/plural";
import { findChapter } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { requestChapterCheck } from "../checking/job";
import { chapterOfList } from "./pairing";
import { storeListedClaims } from "./store-claims";
import { addVersion, ensureChapter, type IncomingFile } from "./versions";

interface IncomingList extends IncomingFile {
  claims: ListedClaim[];
  /** Given when the chapter's text came in the same upload. */
  chapterId: string | null;
}

async function chapterOfItsOwn(write: MemberWrite, filePath: string): Promise<Chapter> {
  const title = `Claims from ${path.posix.basename(filePath)}`;
  const taken = await write.tx.chapter.count({
    where: { projectId: write.projectId, title: { startsWith: title } },
  });
  return ensureChapter(write, taken === 0 ? title : `${title} (${taken + 1})`);
}

export async function receiveClaims(
  context: ProjectContext,
  { claims, chapterId: pairedId, ...file }: IncomingList,
): Promise<void> {
  const texts = claims.map(({ text }) => text);
  const chapterId = pairedId ?? (await chapterOfList(context, texts));
  await context.write(async (write) => {
    const { tx, projectId } = write;
    const chapter = chapterId
      ? await findChapter(tx, projectId, chapterId)
      : await chapterOfItsOwn(write, file.path);
    const part = { ...file, part: "claims", sha256: fingerprintOf(claims) } as const;
    const arrival = await addVersion(write, chapter, part);
    if (arrival.outcome === "unchanged") return file.report(write, arrival);

    const { id, title } = chapter;
    await tx.chapter.update({ where: { id }, data: { isUncited: false, readFrom: null } });
    await storeListedClaims(write, id, claims);
    const { gaps } = await checkClaims(write, id);
    await requestChapterCheck(write, id);
    const payload = { chapter: title, claims: claims.length, gaps };
    await write.record({ type: "chapter.checked", payload, scopeId: id });

    const hasSources = await hasAdmittedSources(tx, projectId);
    const result = hasSources
      ? `${plural(gaps, "citation gap")}.`
      : "no source is admitted yet, so their citations cannot be checked.";
    const message = `${plural(claims.length, "claim")} in “${title}”: ${result}`;
    await file.report(write, { ...arrival, message });
  });
}

import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ChapterReader } from "@/components/chapters/chapter-reader";
import { getChapterText, getClaim } from "@/lib/features/chapters/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Read a chapter" };

export default async function ChapterText({
  params,
  searchParams,
}: ProjectPageProps<"chapterId">): Promise<ReactNode> {
  const { projectId, chapterId } = await params;
  const { claim: claimId } = await searchParams;
  const text = await load(getChapterText, { projectId, chapterId });
  if (text.readingId === null) notFound();
  const isMarked = text.claims.some(({ id }) => id === claimId);
  const view = claimId && isMarked ? await load(getClaim, { projectId, claimId }) : null;
  return <ChapterReader chapterId={chapterId} readingId={text.readingId} text={text} view={view} />;
}

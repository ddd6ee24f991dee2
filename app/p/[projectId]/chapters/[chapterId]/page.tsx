import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ChapterPage } from "@/components/chapters/chapter-page";
import { getChapter } from "@/lib/features/chapters/use-cases";
import { pathsOf } from "@/lib/features/projects/paths";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Chapter" };

export default async function Chapter({
  params,
  searchParams,
}: ProjectPageProps<"chapterId">): Promise<ReactNode> {
  const { projectId, chapterId } = await params;
  const { page } = await searchParams;
  const chapter = await load(getChapter, { projectId, chapterId, page });
  return <ChapterPage chapter={chapter} paths={pathsOf(projectId)} />;
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ChaptersPage } from "@/components/chapters/chapters-page";
import { listChapters } from "@/lib/features/chapters/use-cases";
import { pathsOf } from "@/lib/features/projects/paths";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Chapters" };

export default async function Chapters({
  params,
  searchParams,
}: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const { page } = await searchParams;
  const chapters = await load(listChapters, { projectId, page });
  return <ChaptersPage chapters={chapters} paths={pathsOf(projectId)} />;
}

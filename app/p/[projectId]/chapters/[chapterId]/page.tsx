import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ChapterPage } from "@/components/chapters/chapter-page";
import { getChapter, listClaims } from "@/lib/features/chapters/use-cases";
import { getProject } from "@/lib/features/projects/get-project";
import { pathsOf } from "@/lib/features/projects/paths";
import { may } from "@/lib/features/projects/permissions";
import { listRuns } from "@/lib/features/runs/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Chapter" };

export default async function Chapter({
  params,
  searchParams,
}: ProjectPageProps<"chapterId">): Promise<ReactNode> {
  const { projectId, chapterId } = await params;
  const { me } = await load(getProject, { projectId });
  const chapter = await load(getChapter, { projectId, chapterId });
  const { page, show, category, words, order } = await searchParams;
  const claims = await load(listClaims, {
    projectId,
    chapterId,
    page,
    show,
    category,
    words,
    order,
  });
  const runs = await load(listRuns, { projectId, subjectId: chapterId, page: 1 });
  return (
    <ChapterPage
      chapter={chapter}
      claims={claims}
      runs={runs.rows}
      mayImport={may(me, "importVerdicts")}
      paths={pathsOf(projectId)}
    />
  );
}

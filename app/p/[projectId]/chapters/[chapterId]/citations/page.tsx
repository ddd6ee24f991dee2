import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CitationsPage } from "@/components/chapters/citations-page";
import { previewCitations } from "@/lib/features/chapters/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Suggested citations" };

export default async function Citations({
  params,
}: ProjectPageProps<"chapterId">): Promise<ReactNode> {
  const { projectId, chapterId } = await params;
  const preview = await load(previewCitations, { projectId, chapterId });
  return <CitationsPage chapterId={chapterId} preview={preview} />;
}

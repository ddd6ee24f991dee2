import type { Metadata } from "next";
import type { ReactNode } from "react";
import { VerdictImportPage } from "@/components/chapters/verdict-import-page";
import { getChapter } from "@/lib/features/chapters/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Import verdicts" };

export default async function Verdicts({
  params,
}: ProjectPageProps<"chapterId">): Promise<ReactNode> {
  const { projectId, chapterId } = await params;
  const { id, title } = await load(getChapter, { projectId, chapterId });
  return <VerdictImportPage chapter={{ id, title }} />;
}

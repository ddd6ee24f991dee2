import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Layer2Page } from "@/components/chapters/layer-2-page";
import { listChapters, listLayer2 } from "@/lib/features/chapters/use-cases";
import { pathsOf } from "@/lib/features/projects/paths";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Layer 2" };

export default async function Layer2({
  params,
  searchParams,
}: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const { page } = await searchParams;
  const claims = await load(listLayer2, { projectId, page });
  const chapters = await load(listChapters, { projectId, page: 1, onlyLayer2: true });
  return <Layer2Page chapters={chapters} claims={claims} paths={pathsOf(projectId)} />;
}

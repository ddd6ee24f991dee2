import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BatchesPage } from "@/components/batches/batches-page";
import { listBatches } from "@/lib/features/batches/use-cases";
import { pathsOf } from "@/lib/features/projects/paths";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Batches" };

export default async function Batches({
  params,
  searchParams,
}: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const { page } = await searchParams;
  const batches = await load(listBatches, { projectId, page });
  return <BatchesPage batches={batches} paths={pathsOf(projectId)} />;
}

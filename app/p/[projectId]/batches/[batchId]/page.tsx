import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BatchPage } from "@/components/batches/batch-page";
import { getBatch } from "@/lib/features/batches/use-cases";
import { pathsOf } from "@/lib/features/projects/paths";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Batch" };

export default async function Batch({
  params,
  searchParams,
}: ProjectPageProps<"batchId">): Promise<ReactNode> {
  const { projectId, batchId } = await params;
  const { page = 1 } = await searchParams;
  const batch = await load(getBatch, { projectId, batchId, page });
  return <BatchPage batch={batch} paths={pathsOf(projectId)} />;
}

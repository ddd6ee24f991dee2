import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { DistillatePage } from "@/components/distillates/distillate-page";
import { getDistillate, getDistillateChange } from "@/lib/features/batches/use-cases";
import { getProject } from "@/lib/features/projects/get-project";
import { pathsOf } from "@/lib/features/projects/paths";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Distillate" };

export default async function Distillate({
  params,
  searchParams,
}: ProjectPageProps<"distillateId">): Promise<ReactNode> {
  const { projectId, distillateId } = await params;
  const { change: version, page = 1 } = await searchParams;
  const view = await load(getDistillate, { projectId, distillateId, page });
  if (view.isPurged) redirect(pathsOf(projectId).source(view.source.id));
  const change = version
    ? await load(getDistillateChange, { projectId, distillateId, version })
    : null;
  const { seedClaims } = await load(getProject, { projectId });
  return (
    <DistillatePage
      view={view}
      seedClaims={seedClaims}
      change={change}
      paths={pathsOf(projectId)}
    />
  );
}

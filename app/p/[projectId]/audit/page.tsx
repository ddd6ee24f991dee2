import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuditPage } from "@/components/audit/audit-page";
import { pathsOf } from "@/lib/features/projects/paths";
import { listActivity, listActivityChoices } from "@/lib/features/tasks/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Audit log" };

export default async function Audit({
  params,
  searchParams,
}: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const { page, scope, who, topic, from, to } = await searchParams;
  const filter = { scopeId: scope, who, topic, from, to };
  const events = await load(listActivity, { projectId, page, ...filter });
  const choices = await load(listActivityChoices, { projectId });
  return <AuditPage events={events} filter={filter} choices={choices} paths={pathsOf(projectId)} />;
}

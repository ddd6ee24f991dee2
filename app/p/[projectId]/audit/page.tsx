import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuditPage } from "@/components/audit/audit-page";
import { pathsOf } from "@/lib/features/projects/paths";
import { listActivity } from "@/lib/features/tasks/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Audit log" };

export default async function Audit({
  params,
  searchParams,
}: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const { page, scope } = await searchParams;
  const events = await load(listActivity, { projectId, page, scopeId: scope });
  return <AuditPage events={events} scope={scope} paths={pathsOf(projectId)} />;
}

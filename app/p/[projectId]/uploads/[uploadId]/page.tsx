import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ReportPage } from "@/components/uploads/report-page";
import { listOpenBatches } from "@/lib/features/batches/use-cases";
import { pathsOf } from "@/lib/features/projects/paths";
import { getUploadReport } from "@/lib/features/uploads/get-upload-report";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Upload report" };

export default async function Report(props: ProjectPageProps<"uploadId">): Promise<ReactNode> {
  const { projectId, uploadId } = await props.params;
  const { page, outcome } = await props.searchParams;
  const report = await load(getUploadReport, { projectId, uploadId, page, outcome });
  const openBatches = report.state === "running" ? [] : await load(listOpenBatches, { projectId });
  return <ReportPage paths={pathsOf(projectId)} report={report} openBatches={openBatches} />;
}

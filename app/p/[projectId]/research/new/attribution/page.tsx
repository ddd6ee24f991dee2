import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AttributionForm } from "@/components/research/attribution/attribution-form";
import { StartPage } from "@/components/research/start-page";
import { getResearchStart } from "@/lib/features/research/use-cases";
import { listRuns } from "@/lib/features/runs/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Who said what" };

export default async function NewAttribution(props: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await props.params;
  const { source } = await props.searchParams;
  const start = await load(getResearchStart, { projectId, sourceId: source });
  const earlier = source ? await load(listRuns, { projectId, subjectId: source, page: 1 }) : null;
  return (
    <StartPage title="Who said what" projectId={projectId} earlier={earlier?.rows}>
      <AttributionForm {...start} sourceId={source} />
    </StartPage>
  );
}

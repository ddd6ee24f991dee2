import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EvidenceForm } from "@/components/research/evidence/evidence-form";
import { StartPage } from "@/components/research/start-page";
import { getResearchStart } from "@/lib/features/research/use-cases";
import { listRuns } from "@/lib/features/runs/use-cases";
import { constraintsSchema } from "@/lib/pipelines/evidence/constraints";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Gather evidence" };

export default async function NewEvidenceSet(props: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await props.params;
  const { claim: claimId } = await props.searchParams;
  const start = await load(getResearchStart, { projectId, claimId });
  const earlier = claimId ? await load(listRuns, { projectId, subjectId: claimId, page: 1 }) : null;
  return (
    <StartPage title="Gather evidence" projectId={projectId} earlier={earlier?.rows}>
      <EvidenceForm {...start} defaults={constraintsSchema.parse({})} />
    </StartPage>
  );
}

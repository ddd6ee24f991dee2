import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RelationsForm } from "@/components/research/relations/relations-form";
import { StartPage } from "@/components/research/start-page";
import { getRelationsStart } from "@/lib/features/research/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Find relationships" };

export default async function NewRelations(props: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await props.params;
  const { run: runId } = await props.searchParams;
  const start = await load(getRelationsStart, { projectId, runId });
  return (
    <StartPage title="Find relationships" projectId={projectId}>
      <RelationsForm {...start} />
    </StartPage>
  );
}

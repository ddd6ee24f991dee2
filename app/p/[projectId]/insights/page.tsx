import type { Metadata } from "next";
import type { ReactNode } from "react";
import { InsightsPage } from "@/components/insights/insights-page";
import { getInsights } from "@/lib/features/insights/use-cases";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Insights" };

export default async function Insights({ params }: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  return <InsightsPage insights={await load(getInsights, { projectId })} />;
}

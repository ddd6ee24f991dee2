import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RulesPage } from "@/components/projects/rules-page";
import { getProject } from "@/lib/features/projects/get-project";
import { load, type ProjectPageProps } from "@/lib/server/load";

export const metadata: Metadata = { title: "Rules" };

export default async function Rules({ params }: ProjectPageProps): Promise<ReactNode> {
  return <RulesPage project={await load(getProject, await params)} />;
}

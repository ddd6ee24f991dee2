import type { ReactNode } from "react";
import { ArchivedNotice } from "@/components/projects/project-ending";
import { ProjectBar } from "@/components/shell/project-bar";
import { ProjectProvider } from "@/components/shell/project-context";
import { getAccount } from "@/lib/features/people/get-account";
import { getProject } from "@/lib/features/projects/get-project";
import { listProjects } from "@/lib/features/projects/list-projects";
import { load } from "@/lib/server/load";

interface ProjectLayoutProps {
  params: Promise<{ projectId: string }>;
  children: ReactNode;
}

export default async function ProjectLayout(props: ProjectLayoutProps): Promise<ReactNode> {
  const { projectId } = await props.params;
  const { name, isArchived, me } = await load(getProject, { projectId });
  return (
    <ProjectProvider name={name} isArchived={isArchived} me={me}>
      <ProjectBar account={await load(getAccount, {})} projects={await load(listProjects, {})} />
      <ArchivedNotice />
      {props.children}
    </ProjectProvider>
  );
}

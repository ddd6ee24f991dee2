import type { ReactNode } from "react";
import { ArchivedNotice } from "@/components/projects/project-ending";
import { ProjectBar } from "@/components/shell/project-bar";
import { ProjectProvider } from "@/components/shell/project-context";
import { PulseProvider } from "@/components/shell/pulse";
import { getAccount } from "@/lib/features/people/get-account";
import { getProject } from "@/lib/features/projects/get-project";
import { listProjects } from "@/lib/features/projects/list-projects";
import { getPulse } from "@/lib/features/tasks/get-pulse";
import { load } from "@/lib/server/load";

interface ProjectLayoutProps {
  params: Promise<{ projectId: string }>;
  children: ReactNode;
}

export default async function ProjectLayout(props: ProjectLayoutProps): Promise<ReactNode> {
  const { projectId } = await props.params;
  // First, so that a write made while the page is being drawn counts as still to be shown.
  const pulse = await load(getPulse, { projectId });
  const { name, isArchived, me } = await load(getProject, { projectId });
  return (
    <ProjectProvider name={name} isArchived={isArchived} me={me}>
      <PulseProvider projectId={projectId} pulse={pulse}>
        <ProjectBar account={await load(getAccount, {})} projects={await load(listProjects, {})} />
        <ArchivedNotice />
        {props.children}
      </PulseProvider>
    </ProjectProvider>
  );
}

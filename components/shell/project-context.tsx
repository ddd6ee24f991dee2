"use client";

import { createContext, use, useLayoutEffect, useMemo, type ReactNode } from "react";
import type { Member } from "@/lib/features/projects/member";
import { pathsOf, type ProjectPaths } from "@/lib/features/projects/paths";
import { isAllowedWhileArchived, may, type Permission } from "@/lib/features/projects/permissions";
import { rememberProject } from "./last-project";

export interface CurrentProject {
  projectId: string;
  name: string;
  isArchived: boolean;
  me: Member;
  paths: ProjectPaths;
  /** For showing a button. The server checks again. */
  may: (permission: Permission) => boolean;
}

const ProjectContext = createContext<CurrentProject | null>(null);

interface ProjectProviderProps {
  name: string;
  isArchived: boolean;
  me: Member;
  children: ReactNode;
}

export function ProjectProvider({
  name,
  isArchived,
  me,
  children,
}: ProjectProviderProps): ReactNode {
  const { projectId } = me;
  const paths = useMemo(() => pathsOf(projectId), [projectId]);
  const project = useMemo<CurrentProject>(
    () => ({
      projectId,
      name,
      isArchived,
      me,
      paths,
      may: (permission) =>
        may(me, permission) && (!isArchived || isAllowedWhileArchived(permission)),
    }),
    [projectId, name, isArchived, me, paths],
  );
  // Before the project is painted, since an effect after that is lost if the person leaves at once.
  useLayoutEffect(() => rememberProject(projectId), [projectId]);
  return <ProjectContext value={project}>{children}</ProjectContext>;
}

export function useProject(): CurrentProject {
  const project = use(ProjectContext);
  if (!project) throw new Error("useProject works only under a project's layout.");
  return project;
}

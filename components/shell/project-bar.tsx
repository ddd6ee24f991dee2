"use client";

import type { ReactNode } from "react";
import { InboxLink } from "@/components/inbox/inbox-link";
import { SearchButton } from "@/components/search/search-button";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { MenuItem, MenuSeparator } from "@/components/ui/menu";
import type { MyAccount } from "@/lib/features/people/get-account";
import type { ProjectSummary } from "@/lib/features/projects/list-projects";
import { rolesInWords } from "@/lib/features/projects/role-words";
import { Logo } from "./logo";
import { PersonMenu } from "./person-menu";
import { useProject } from "./project-context";
import { ProjectNav } from "./project-nav";
import { ProjectSwitcher } from "./project-switcher";
import { TopBar } from "./top-bar";

interface ProjectBarProps {
  account: MyAccount;
  projects: ProjectSummary[];
}

export function ProjectBar({ account, projects }: ProjectBarProps): ReactNode {
  const { projectId, me, paths, may } = useProject();
  return (
    <TopBar>
      <Logo href={paths.queue} isCompact />
      <ProjectSwitcher projects={projects} currentId={projectId} />
      <ProjectNav />
      <div className="-mx-1.5 flex shrink-0">
        <SearchButton />
        <InboxLink />
      </div>
      {may("upload") && (
        <ButtonLink href={paths.upload} size="small">
          Upload
        </ButtonLink>
      )}
      <PersonMenu account={account} roles={rolesInWords(me.roles)}>
        <MenuItem>
          <Link href={paths.members}>Members</Link>
        </MenuItem>
        <MenuItem>
          <Link href={paths.rules}>Rules</Link>
        </MenuItem>
        <MenuSeparator />
      </PersonMenu>
    </TopBar>
  );
}

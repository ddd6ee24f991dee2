import type { ReactNode } from "react";
import type { MyAccount } from "@/lib/features/people/get-account";
import type { ProjectSummary } from "@/lib/features/projects/list-projects";
import { Logo } from "./logo";
import { PersonMenu } from "./person-menu";
import { ProjectSwitcher } from "./project-switcher";
import { TopBar } from "./top-bar";

interface HomeBarProps {
  account: MyAccount;
  projects: ProjectSummary[];
}

/** The top bar of the pages that belong to no project. */
export function HomeBar({ account, projects }: HomeBarProps): ReactNode {
  return (
    <TopBar>
      <Logo />
      <div className="flex min-w-0 flex-1">
        {projects.length > 0 && <ProjectSwitcher projects={projects} />}
      </div>
      <PersonMenu account={account} />
    </TopBar>
  );
}

"use client";

import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import type { ProjectSummary } from "@/lib/features/projects/list-projects";
import { pathsOf } from "@/lib/features/projects/paths";

interface ProjectSwitcherProps {
  projects: ProjectSummary[];
  currentId?: string;
}

export function ProjectSwitcher({ projects, currentId }: ProjectSwitcherProps): ReactNode {
  const current = projects.find(({ id }) => id === currentId);
  const label = (
    <>
      {current && <span className="sr-only">Project:</span>}{" "}
      <span dir="auto" className="truncate">
        {current?.name ?? "Projects"}
      </span>
    </>
  );
  return (
    // On a narrow screen it takes the room that is left, so the first row never wraps.
    <div className="flex h-12 min-w-0 items-center max-lg:flex-1 lg:h-auto lg:max-w-64">
      <Menu
        label={label}
        align="start"
        triggerClassName="text-muted hover:bg-sunken hover:text-ink flex min-h-8 min-w-0 items-center gap-1 rounded-lg px-2"
      >
        {projects.map(({ id, name, archivedAt }) => (
          <MenuItem key={id}>
            <Link href={pathsOf(id).queue} aria-current={id === currentId}>
              <span className="flex items-center justify-between gap-3">
                <span dir="auto" className="min-w-0">
                  {name} {archivedAt && <span className="text-muted">(archived)</span>}
                </span>
                {id === currentId && <Check aria-hidden className="size-3.5 shrink-0" />}
              </span>
            </Link>
          </MenuItem>
        ))}
        {projects.length > 0 && <MenuSeparator />}
        <MenuItem>
          <Link href="/new">New project, or the example</Link>
        </MenuItem>
      </Menu>
    </div>
  );
}

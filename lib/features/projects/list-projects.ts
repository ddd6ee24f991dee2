import { accountIdOf, type Caller } from "@/lib/features/people/caller";
import { database } from "@/lib/platform/database/client";
import { ACTIVE_MEMBER } from "./member";

export interface ProjectSummary {
  id: string;
  name: string;
  archivedAt: Date | null;
}

/** The caller's own projects, whether or not they are an administrator. */
export async function listProjects(caller: Caller): Promise<ProjectSummary[]> {
  const accountId = accountIdOf(caller);
  return database().project.findMany({
    where: { actors: { some: { accountId, ...ACTIVE_MEMBER } } },
    orderBy: [
      { archivedAt: { sort: "desc", nulls: "first" } },
      { name: "asc" },
      { createdAt: "asc" },
    ],
    select: { id: true, name: true, archivedAt: true },
  });
}

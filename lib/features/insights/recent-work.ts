import type { Transaction } from "@/lib/platform/database/client";
import { RECENT } from "./figures";

export interface Recent {
  ids: string[];
  /** Whether there are older ones. */
  isCut: boolean;
}

/** What the charts of past answers cover, so that they take no longer as a project grows. */
export type RecentWork = Record<"batches" | "chapters" | "runs", Recent>;

function latestOf(rows: { id: string }[]): Recent {
  return { ids: rows.slice(0, RECENT).map(({ id }) => id), isCut: rows.length > RECENT };
}

export async function recentWork(db: Transaction, projectId: string): Promise<RecentWork> {
  const latest = { where: { projectId }, select: { id: true }, take: RECENT + 1 } as const;
  return {
    batches: latestOf(await db.batch.findMany({ ...latest, orderBy: { number: "desc" } })),
    chapters: latestOf(await db.chapter.findMany({ ...latest, orderBy: { createdAt: "desc" } })),
    runs: latestOf(await db.run.findMany({ ...latest, orderBy: { number: "desc" } })),
  };
}

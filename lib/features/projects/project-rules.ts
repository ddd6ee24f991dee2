import { DEFAULT_RULES, type Rules } from "@/lib/checks/rules";
import type { Transaction } from "@/lib/platform/database/client";
import type { Write } from "./write";

/** The job that brings a project's results up to date with its sources and rules. */
export const REFRESH_CHECKS_JOB = "refresh-checks";

/** A rule that a later release adds takes its default in projects stored before it. */
export function parseRules(json: string): Rules {
  return { ...DEFAULT_RULES, ...(JSON.parse(json) as Partial<Rules>) };
}

export async function projectRules(db: Transaction, projectId: string): Promise<Rules> {
  const { rules } = await db.project.findUniqueOrThrow({
    where: { id: projectId },
    select: { rules: true },
  });
  return parseRules(rules);
}

/** Call it in any write that changes what the checks rest on: an admission, a withdrawal, a rule. */
export async function requestRefresh(write: Write): Promise<void> {
  const waiting = await write.tx.job.count({
    where: { projectId: write.projectId, kind: REFRESH_CHECKS_JOB, status: "queued" },
  });
  if (waiting === 0) await write.enqueue(REFRESH_CHECKS_JOB, {});
}

import { DEFAULT_RULES, type Rules } from "@/lib/checks/rules";
import type { Transaction } from "@/lib/platform/database/client";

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

import { DEFAULT_RULES, type Rules } from "@/lib/checks/rules";
import type { Transaction } from "@/lib/platform/database/client";
import { selectRow } from "@/lib/platform/database/rows";
import { found } from "@/lib/platform/refusal";

/** A rule that a later release adds takes its default in projects stored before it. */
export function parseRules(json: string): Rules {
  return { ...DEFAULT_RULES, ...(JSON.parse(json) as Partial<Rules>) };
}

export async function projectRules(db: Transaction, projectId: string): Promise<Rules> {
  const project = await selectRow(db, "Project", { id: projectId }, ["rules"]);
  return parseRules(found(project, "project").rules);
}

import type { Member } from "@/lib/features/projects/member";
import { quotesHiddenFrom } from "@/lib/features/tasks/blindness";
import type { Transaction } from "@/lib/platform/database/client";
import { kindOf } from "./kinds";
import type { Run } from "./run";

/** A model's verdict on a quote is hidden as a person's is, from anyone who could yet recheck it. */
export async function isTrailHidden(db: Transaction, member: Member, run: Run): Promise<boolean> {
  if (!kindOf(run).judgesQuotes) return false;
  const { input } = await db.run.findUniqueOrThrow({
    where: { id: run.id },
    select: { input: true },
  });
  const { quoteIds } = JSON.parse(input) as { quoteIds: string[] };
  return (await quotesHiddenFrom(db, member, { id: { in: quoteIds } })).size > 0;
}

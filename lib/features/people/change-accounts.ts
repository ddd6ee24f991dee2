import type { Transaction } from "@/lib/platform/database/client";
import { lockedTransaction } from "@/lib/platform/database/locks";

/**
 * For any change to who may sign in or administer. They run one at a time, so that two
 * administrators cannot remove each other. Take a project's lock inside it, never the other way.
 */
export function changeAccounts<Result>(
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return lockedTransaction("accounts", work);
}

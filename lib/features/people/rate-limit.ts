import { addMinutes } from "date-fns/addMinutes";
import { differenceInMinutes } from "date-fns/differenceInMinutes";
import { database } from "@/lib/platform/database/client";
import { lockedTransaction } from "@/lib/platform/database/locks";
import { Refusal } from "@/lib/platform/refusal";
import { plural } from "@/lib/text/plural";

/** It runs from the first attempt and no later one extends it, so every wait has an end. */
const WINDOW_MINUTES = 15;

export interface Allowance {
  key: string;
  failures: number;
}

function tooManyAttempts(resetsAt: Date, now: Date): Refusal {
  const minutes = differenceInMinutes(resetsAt, now, { roundingMethod: "ceil" });
  const message = `There have been too many attempts. Try again in ${plural(minutes, "minute")}.`;
  return new Refusal("rate-limited", message);
}

/** A refusal rolls the transaction back, so a refused attempt is charged to no allowance. */
function charge(allowances: Allowance[]): Promise<void> {
  return lockedTransaction("attempts", async (tx) => {
    const now = new Date();
    await tx.rateLimit.deleteMany({ where: { resetsAt: { lte: now } } });
    for (const { key, failures } of allowances) {
      const { count, resetsAt } = await tx.rateLimit.upsert({
        where: { key },
        create: { key, count: 1, resetsAt: addMinutes(now, WINDOW_MINUTES) },
        update: { count: { increment: 1 } },
      });
      if (count > failures) throw tooManyAttempts(resetsAt, now);
    }
  });
}

/** Charges first and refunds a success, so that attempts sent all at once cannot slip past. */
export async function limitFailures<Result>(
  allowances: Allowance[],
  attempt: () => Promise<Result>,
): Promise<Result> {
  await charge(allowances);
  const result = await attempt();
  await database().rateLimit.updateMany({
    where: { key: { in: allowances.map(({ key }) => key) }, count: { gt: 0 } },
    data: { count: { decrement: 1 } },
  });
  return result;
}

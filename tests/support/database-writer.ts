// A second process for lost-writes.test.ts. It does what each message asks, and answers it.
import { PrismaClient } from "@/lib/platform/generated/client";
import { openDatabase } from "@/lib/platform/database/client";
import { sqliteAdapter } from "@/lib/platform/database/sqlite/adapter";

export interface Order {
  work: "increment" | "insert";
  times: number;
}

export interface Tally {
  acknowledged: number;
  errors: number;
}

const [url = "", name = "", busyTimeoutMs] = process.argv.slice(2);
const client = busyTimeoutMs
  ? new PrismaClient({ adapter: sqliteAdapter(url, Number(busyTimeoutMs)) })
  : openDatabase(url);
let inserts = 0;

const WORK = {
  /** Reads and then writes, as a use case does. */
  increment: () =>
    client.$transaction(async (tx) => {
      const where = { key: "counter" };
      const { count } = await tx.rateLimit.findUniqueOrThrow({ where });
      await tx.rateLimit.update({ where, data: { count: count + 1 } });
    }),
  insert: () => {
    inserts += 1;
    const key = `${name}-${inserts}`;
    return client.rateLimit.createMany({ data: { key, count: 0, resetsAt: new Date() } });
  },
};

async function carryOut({ work, times }: Order): Promise<Tally> {
  const tally = { acknowledged: 0, errors: 0 };
  for (let done = 0; done < times; done += 1) {
    try {
      await WORK[work]();
      tally.acknowledged += 1;
    } catch {
      tally.errors += 1;
    }
  }
  return tally;
}

await client.rateLimit.count();
process.on("message", async (order: Order) => process.send?.(await carryOut(order)));
process.on("disconnect", () => process.exit());
process.send?.("ready");

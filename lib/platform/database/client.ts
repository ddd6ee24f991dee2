import { PrismaClient, type Prisma } from "@/lib/platform/generated/client";
import { databaseUrl } from "./location";
import { sqliteAdapter } from "./sqlite-adapter";

export type Database = PrismaClient;

/** A `Database` is one too, so a helper that only reads takes this and serves both. */
export type Transaction = Prisma.TransactionClient;

/** One connection serves every request, so a transaction may have to wait for many others. */
const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 30_000 };

/** Next loads this module once for each of its bundles, and they must share the one connection. */
const shared = globalThis as { quotegateDatabase?: Database };

export function openDatabase(url: string): Database {
  return new PrismaClient({ adapter: sqliteAdapter(url), transactionOptions: TRANSACTION_LIMITS });
}

/** Never call this inside a transaction: its queries would wait for that transaction to end. */
export function database(): Database {
  shared.quotegateDatabase ??= openDatabase(databaseUrl());
  return shared.quotegateDatabase;
}

export async function closeDatabase(): Promise<void> {
  const open = shared.quotegateDatabase;
  shared.quotegateDatabase = undefined;
  await open?.$disconnect();
}

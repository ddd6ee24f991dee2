import { config } from "@/lib/platform/config";
import { PrismaClient, type Prisma } from "@/lib/platform/generated/client";
import { getPrismaClientClass } from "@/lib/platform/generated/internal/class-postgresql";
import { lendingConnections } from "./direct";
import { databaseUrl } from "./location";
import { postgresqlAdapter } from "./postgresql/adapter";
import { sqliteAdapter } from "./sqlite/adapter";
import { keepingTextWhole } from "./stored-text";

export type Database = PrismaClient;

/** A `Database` is one too, so a helper that only reads takes this and serves both. */
export type Transaction = Prisma.TransactionClient;

/** On SQLite one connection serves every request, so a transaction may have to wait for many others. */
const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 30_000 };

/** Any other format of error has Prisma take a stack trace at every call, in case it fails. */
const OPTIONS = { transactionOptions: TRANSACTION_LIMITS, errorFormat: "minimal" } as const;

/** Next loads this module once for each of its bundles, and they must share the one connection. */
const shared = globalThis as { quotegateDatabase?: Database };

export function openDatabase(url: string): Database {
  const adapter = lendingConnections(keepingTextWhole(sqliteAdapter(url)));
  return new PrismaClient({ adapter, ...OPTIONS });
}

function openPostgresql(url: string): Database {
  const PostgresqlClient = getPrismaClientClass() as unknown as typeof PrismaClient;
  const adapter = keepingTextWhole(postgresqlAdapter(url));
  return new PostgresqlClient({ adapter, ...OPTIONS });
}

function openConfigured(): Database {
  const { postgresqlUrl } = config();
  return postgresqlUrl === undefined ? openDatabase(databaseUrl()) : openPostgresql(postgresqlUrl);
}

/** Never call this inside a transaction: its queries would wait for that transaction to end. */
export function database(): Database {
  shared.quotegateDatabase ??= openConfigured();
  return shared.quotegateDatabase;
}

export async function closeDatabase(): Promise<void> {
  const open = shared.quotegateDatabase;
  shared.quotegateDatabase = undefined;
  await open?.$disconnect();
}

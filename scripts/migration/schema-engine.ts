import { readFileSync } from "node:fs";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import {
  bindMigrationAwareSqlAdapterFactory,
  type SqlDriverAdapter,
  type SqlMigrationAwareDriverAdapterFactory,
} from "@prisma/driver-adapter-utils";
import type { DiffTarget } from "@prisma/schema-engine-wasm";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { adaptForPostgresql } from "./postgresql-sql";

export const PROVIDERS = ["sqlite", "postgresql"] as const;
export type Provider = (typeof PROVIDERS)[number];

const SCHEMA_NAME = "schema.prisma";

/** The package's entry point imports its .wasm file as a module, which Node cannot yet do. */
function loadEngine(): void {
  const entryPoint = import.meta.resolve("@prisma/schema-engine-wasm");
  const code = new WebAssembly.Module(readFileSync(new URL("schema_engine_bg.wasm", entryPoint)));
  const { exports } = new WebAssembly.Instance(code, { "./schema_engine_bg.js": bindings });
  const untyped = bindings as unknown as { __wbg_set_wasm: (wasm: WebAssembly.Exports) => void };
  untyped.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
}

loadEngine();

/** The engine wants a connection even to compare two schemas, so PostgreSQL gets an empty one. */
function absentPostgres(): SqlMigrationAwareDriverAdapterFactory {
  const identity = { provider: "postgres", adapterName: "absent" } as const;
  const connection: SqlDriverAdapter = {
    ...identity,
    getConnectionInfo: () => ({ schemaName: "public", supportsRelationJoins: false }),
    queryRaw: () => Promise.resolve({ columnNames: [], columnTypes: [], rows: [] }),
    executeRaw: () => Promise.resolve(0),
    executeScript: () => Promise.resolve(),
    startTransaction: () => Promise.reject(new Error("There is no database to write to.")),
    dispose: () => Promise.resolve(),
  };
  const connect = (): Promise<SqlDriverAdapter> => Promise.resolve(connection);
  return { ...identity, connect, connectToShadowDb: connect };
}

function withProvider(schema: string, provider: Provider): string {
  return schema.replace(/provider\s*=\s*"sqlite"/, `provider = "${provider}"`);
}

function targetOf(schema: string | null, provider: Provider): DiffTarget {
  if (schema === null) return { tag: "empty" };
  const content = withProvider(schema, provider);
  return { tag: "schemaDatamodel", files: [{ path: SCHEMA_NAME, content }] };
}

/** The SQL that takes a database from one schema to the other, or null if there is none to run. */
export async function sqlBetween(
  before: string | null,
  after: string,
  provider: Provider,
): Promise<string | null> {
  const adapter = provider === "sqlite" ? new PrismaLibSql({ url: ":memory:" }) : absentPostgres();
  const engine = await bindings.SchemaEngine.new(
    { datamodels: [[SCHEMA_NAME, withProvider(after, provider)]] },
    () => undefined,
    bindMigrationAwareSqlAdapterFactory(adapter),
  );
  const { exitCode, stdout } = await engine.diff({
    from: targetOf(before, provider),
    to: targetOf(after, provider),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  if (exitCode === 0 || stdout === null) return null;
  return provider === "postgresql" ? adaptForPostgresql(stdout) : stdout;
}

// npm run generate: writes the database client from prisma/schema.prisma, for both databases.
// With --if-stale it leaves a current client alone, since rewriting one restarts what watches it.
import { copyFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT, runNode } from "./support/run.mjs";

const SCHEMA = "prisma/schema.prisma";
const GENERATED = "lib/platform/generated";
/** Written last, so it also tells whether the client is whole and current. */
const POSTGRESQL_CLASS = `${GENERATED}/internal/class-postgresql.ts`;

/**
 * @param {string} file
 * @returns {number}
 */
function changedAt(file) {
  return statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/**
 * @param {string} schema
 * @returns {void}
 */
function generate(schema) {
  // Prisma downloads its native engine unless it is told where one is, and closed networks refuse
  // the download. Generating never runs that engine, so any existing file will do.
  const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  const args = ["generate", "--no-hints", "--schema", schema];
  runNode("node_modules/prisma/build/index.js", args, { env });
}

/**
 * Only one of a client's files is tied to its database, so that one is kept beside SQLite's. The
 * types stay SQLite's, which offer nothing that PostgreSQL lacks.
 * @returns {void}
 */
function addPostgresql() {
  const schema = path.join(ROOT, "prisma/postgresql.gen.prisma");
  const output = path.join(ROOT, GENERATED, "postgresql");
  const text = readFileSync(path.join(ROOT, SCHEMA), "utf8")
    .replace(/provider\s*=\s*"sqlite"/, 'provider = "postgresql"')
    .replace(GENERATED, `${GENERATED}/postgresql`);
  writeFileSync(schema, text);
  generate(schema);
  copyFileSync(path.join(output, "internal/class.ts"), path.join(ROOT, POSTGRESQL_CLASS));
  rmSync(output, { recursive: true });
  rmSync(schema);
}

const isCurrent = changedAt(POSTGRESQL_CLASS) > changedAt(SCHEMA);

if (!(isCurrent && process.argv.includes("--if-stale"))) {
  generate(SCHEMA);
  addPostgresql();
}

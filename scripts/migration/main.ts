// npm run migration -- NAME      writes the SQL for what changed in prisma/schema.prisma
// npm run migration -- --check   fails if a change has no migration
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { guardsFor, withGuards } from "./guards";
import { PROVIDERS, sqlBetween, type Provider } from "./schema-engine";

const SCHEMA = "prisma/schema.prisma";
const MIGRATIONS = "prisma/migrations";
/** The schema as of the last migration. The engine cannot work that out from the SQL. */
const SNAPSHOT = path.join(MIGRATIONS, "snapshot.prisma");

interface Change {
  provider: Provider;
  sql: string | null;
}

async function changesSinceSnapshot(schema: string): Promise<Change[]> {
  const snapshot = existsSync(SNAPSHOT) ? readFileSync(SNAPSHOT, "utf8") : null;
  const changes: Change[] = [];
  for (const provider of PROVIDERS) {
    changes.push({ provider, sql: await sqlBetween(snapshot, schema, provider) });
  }
  return changes;
}

function migrationsOf(provider: Provider): string[] {
  const folder = path.join(MIGRATIONS, provider);
  return existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".sql")) : [];
}

function lastMigration(provider: Provider): string {
  const last = migrationsOf(provider).sort().at(-1);
  if (last === undefined) return "";
  return readFileSync(path.join(MIGRATIONS, provider, last), "utf8").replaceAll("\r\n", "\n");
}

function isUpToDate({ provider, sql }: Change): boolean {
  return sql === null && lastMigration(provider).endsWith(guardsFor(provider));
}

/** Both databases get a file each time, so that one name means one version of the schema. */
function writeMigration(name: string, changes: Change[], schema: string): void {
  const number = String(migrationsOf("sqlite").length + 1).padStart(4, "0");
  for (const { provider, sql } of changes) {
    const file = path.join(MIGRATIONS, provider, `${number}_${name}.sql`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, withGuards(provider, lastMigration(provider), sql ?? ""));
    console.log(`Wrote ${file}`);
  }
  writeFileSync(SNAPSHOT, schema);
}

async function main([request = "", ...extra]: string[]): Promise<number> {
  const isCheck = request === "--check";
  if (extra.length > 0 || !(isCheck || /^[a-z][a-z0-9_-]*$/.test(request))) {
    console.error("Usage: npm run migration -- NAME | --check (NAME is like add-receipts)");
    return 2;
  }
  if (migrationsOf("sqlite").join() !== migrationsOf("postgresql").join()) {
    console.error(`The two folders in ${MIGRATIONS} must hold files of the same names.`);
    return 1;
  }

  const schema = readFileSync(SCHEMA, "utf8");
  const changes = await changesSinceSnapshot(schema);
  if (changes.every(isUpToDate)) {
    console.log("The migrations match the schema.");
    return 0;
  }
  if (isCheck) {
    console.error(
      `${SCHEMA} or its guards have a change with no migration. Run: npm run migration -- NAME`,
    );
    return 1;
  }
  writeMigration(request, changes, schema);
  return 0;
}

process.exitCode = await main(process.argv.slice(2));

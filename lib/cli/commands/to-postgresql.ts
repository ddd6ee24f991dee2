import { readArguments } from "@/lib/cli/arguments";
import { EXIT, print, printable, printNotes } from "@/lib/cli/output";
import { verifyChain } from "@/lib/features/audit/verify-chain";
import { config } from "@/lib/platform/config";
import { closeDatabase, database } from "@/lib/platform/database/client";
import { existingDatabaseFile } from "@/lib/platform/database/location";
import { migrate } from "@/lib/platform/database/migrate";
import { describeDatabase } from "@/lib/platform/database/postgresql/connection";
import { copyInstallation } from "@/lib/platform/database/postgresql/installation";
import { hasSecret } from "@/lib/platform/secret";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";

export const help = `Usage: DATABASE_URL=postgres://… quotegate to-postgresql [--data DIR]

  --data DIR  The data folder to copy, with its secret (default ./data)

Stop the folder's server first. The folder keeps its data. See docs/postgresql.md.`;

/** Prints a line for each project, and returns whether every log holds. */
async function verifyLogs(): Promise<boolean> {
  let areIntact = true;
  for (const { id, name } of await database().project.findMany({ orderBy: { name: "asc" } })) {
    const chain = await verifyChain(database(), id);
    const state = chain.isIntact
      ? `The seals of its ${plural(chain.events, "event")} hold.`
      : `Event ${chain.brokenAt} does not match its seal, here or in the folder.`;
    print(`“${printable(name)}”: ${state}`);
    areIntact &&= chain.isIntact;
  }
  return areIntact;
}

export async function run(args: string[]): Promise<number> {
  const shape = { command: "to-postgresql", operands: [], options: { data: "string" } } as const;
  const { data } = readArguments(args, shape).options;
  if (data !== undefined) process.env.QUOTEGATE_DATA = data;
  const { postgresqlUrl, dataDir } = config();
  if (postgresqlUrl === undefined) {
    throw new InputError("Set DATABASE_URL to the empty PostgreSQL database to copy into.");
  }
  const file = existingDatabaseFile();
  if (!hasSecret()) {
    throw new InputError(`${dataDir} has no secret. Put its copy there, or set QUOTEGATE_SECRET.`);
  }
  migrate();

  try {
    const { rows, tables } = await copyInstallation(file, postgresqlUrl);
    const what = `${plural(rows, "row")} of ${plural(tables, "table")}`;
    print(`Copied ${what} to ${describeDatabase(postgresqlUrl)}. Each read back the same.`);
    const areIntact = await verifyLogs();
    printNotes(["Give every server and worker this DATABASE_URL, and this folder's secret."]);
    return areIntact ? EXIT.clean : EXIT.failed;
  } finally {
    await closeDatabase();
  }
}

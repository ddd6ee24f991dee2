import path from "node:path";
import { readArguments } from "@/lib/cli/arguments";
import { EXIT, print, printNotes } from "@/lib/cli/output";
import { config } from "@/lib/platform/config";
import { backUp } from "@/lib/platform/database/backup";
import { backUpPostgresql } from "@/lib/platform/database/postgresql/backup";
import { givenSecret } from "@/lib/platform/secret";

export const help = `Usage: quotegate backup FILE [--data DIR]

  --data DIR  The server's data folder (default ./data)

It is safe while the server runs. FILE holds everything but the folder's secret.`;

export async function run(args: string[]): Promise<number> {
  const shape = { command: "backup", operands: ["FILE"], options: { data: "string" } } as const;
  const { operands, options } = readArguments(args, shape);
  if (options.data !== undefined) process.env.QUOTEGATE_DATA = options.data;
  const { postgresqlUrl } = config();
  if (postgresqlUrl) await backUpPostgresql(postgresqlUrl, path.resolve(operands.FILE));
  else backUp(path.resolve(operands.FILE));

  print(`Backed up to ${operands.FILE}`);
  const secret = givenSecret() ? "QUOTEGATE_SECRET" : path.join(config().dataDir, "secret");
  printNotes([
    `note: Keep a copy of ${secret} too, in another place. ` +
      "Without it everyone signs in again, saved keys must be entered again, and new receipts have another signer.",
  ]);
  return EXIT.clean;
}

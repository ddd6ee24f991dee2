import { existsSync } from "node:fs";
import path from "node:path";
import { readArguments } from "@/lib/cli/arguments";
import { readBytes } from "@/lib/cli/files";
import { EXIT, print, printNotes } from "@/lib/cli/output";
import { config } from "@/lib/platform/config";
import { restore } from "@/lib/platform/database/backup";
import { isSecret, placeSecret } from "@/lib/platform/secret";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate restore FILE [--secret FILE] [--data DIR]

  --secret FILE  The copy of the server's secret
  --data DIR     A data folder that has no database yet (default ./data)`;

const OPTIONS = { data: "string", secret: "string" } as const;

function secretIn(file: string): string {
  const secret = decodeText(readBytes(file)).trim();
  if (isSecret(secret)) return secret;
  throw new InputError(`${file} is not a Quotegate secret, which is one line of 64 characters.`);
}

export function run(args: string[]): Promise<number> {
  const shape = { command: "restore", operands: ["FILE"], options: OPTIONS } as const;
  const { operands, options } = readArguments(args, shape);
  if (options.data !== undefined) process.env.QUOTEGATE_DATA = options.data;
  const { dataDir, postgresqlUrl } = config();
  if (postgresqlUrl) {
    throw new InputError(
      'To restore into PostgreSQL, run this without DATABASE_URL, and then "quotegate to-postgresql" on the folder that it makes.',
    );
  }
  const secretFile = path.join(dataDir, "secret");
  const secret = options.secret === undefined ? null : secretIn(options.secret);
  if (secret !== null && existsSync(secretFile) && secretIn(secretFile) !== secret) {
    throw new InputError(
      `${secretFile} holds another secret. Restore into a new folder with --data.`,
    );
  }

  restore(path.resolve(operands.FILE), dataDir);
  if (secret !== null) placeSecret(secretFile, secret);
  print(`Restored into ${dataDir}`);
  if (!existsSync(secretFile)) {
    printNotes([
      `note: Put the copy of the secret at ${secretFile}, or the server will make a new one.`,
    ]);
  }
  return Promise.resolve(EXIT.clean);
}

import { readArguments } from "@/lib/cli/arguments";
import { EXIT, print } from "@/lib/cli/output";
import { asPem } from "@/lib/formats/receipt/signature";
import { config } from "@/lib/platform/config";
import { hasSecret } from "@/lib/platform/secret";
import { serverPublicKey } from "@/lib/platform/signing-key";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate key [--data DIR]

  --data DIR  The server's data folder (default ./data)

The key is no secret. Give it to whoever runs "quotegate verify --key".
A running server also offers it at /api/key.`;

export function run(args: string[]): Promise<number> {
  const shape = { command: "key", operands: [], options: { data: "string" } } as const;
  const { data } = readArguments(args, shape).options;
  if (data !== undefined) process.env.QUOTEGATE_DATA = data;
  const { dataDir } = config();
  // A mistyped folder must not be given a new key, which would have signed nothing.
  if (!hasSecret()) {
    throw new InputError(`No server has run in ${dataDir}. Name its folder with --data.`);
  }
  print(asPem(serverPublicKey()).trimEnd());
  return Promise.resolve(EXIT.clean);
}

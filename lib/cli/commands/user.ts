import { readArguments } from "@/lib/cli/arguments";
import { openData } from "@/lib/cli/open-data";
import { EXIT, print, printable, printNotes } from "@/lib/cli/output";
import { changeAccounts } from "@/lib/features/people/change-accounts";
import { replaceResetLink } from "@/lib/features/people/reset-link";
import { LINK_LIFETIME_HOURS } from "@/lib/features/people/limits";
import { config } from "@/lib/platform/config";
import { closeDatabase, database } from "@/lib/platform/database/client";
import type { Account } from "@/lib/platform/generated/client";
import { isRefusal } from "@/lib/platform/refusal";
import { localUrl } from "@/lib/platform/server/address";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate user list [--data DIR]
       quotegate user reset EMAIL [--data DIR]

  list        Every account, with who is an administrator and who is disabled
  reset       Print a link that sets a new password and signs that account in
  --data DIR  The server's data folder (default ./data)

Both work while the server runs.`;

const OPTIONS = { data: "string" } as const;

function describe({ name, isAdministrator, disabledAt }: Account): string {
  const standing = [isAdministrator && "administrator", disabledAt && "disabled"].filter(Boolean);
  return printable(standing.length > 0 ? `${name} (${standing.join(", ")})` : name);
}

async function list(args: string[]): Promise<void> {
  await openData(
    readArguments(args, { command: "user", operands: [], options: OPTIONS }).options.data,
  );
  const accounts = await database().account.findMany({ orderBy: { email: "asc" } });
  if (accounts.length === 0) {
    printNotes(["There are no accounts yet. Start the server and open the link that it prints."]);
  }
  const width = Math.max(...accounts.map(({ email }) => email.length));
  for (const account of accounts) print(`${account.email.padEnd(width)}  ${describe(account)}`);
}

async function reset(args: string[]): Promise<void> {
  const shape = { command: "user", operands: ["EMAIL"], options: OPTIONS } as const;
  const { operands, options } = readArguments(args, shape);
  await openData(options.data);
  const email = operands.EMAIL.trim().toLowerCase();

  const link = await changeAccounts(async (tx) => {
    const account = await tx.account.findUnique({ where: { email } });
    if (account) return replaceResetLink(tx, account, null);
    throw new InputError(`No account has the address ${email}. Run "quotegate user list".`);
  });
  print((link.publicUrl ?? localUrl(config())) + link.path);
  printNotes([
    `Open this link to choose a new password. It works once, within ${LINK_LIFETIME_HOURS.reset} hours.`,
    "If the server is at another address or port, put that before /reset/.",
  ]);
}

export async function run([action, ...args]: string[]): Promise<number> {
  try {
    if (action === "list") await list(args);
    else if (action === "reset") await reset(args);
    else throw new InputError('Give "list" or "reset EMAIL". Run "quotegate user --help".');
    return EXIT.clean;
  } catch (error) {
    throw isRefusal(error) ? new InputError(error.message) : error;
  } finally {
    await closeDatabase();
  }
}

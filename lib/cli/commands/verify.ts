import { existsSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { verifyReceipt, type Verification } from "@/lib/checks/receipt/verify-receipt";
import { readArguments } from "@/lib/cli/arguments";
import { aboutFile, isFolder, listFiles, readWhole } from "@/lib/cli/files";
import { EXIT, print, printable, printJson } from "@/lib/cli/output";
import { readEvents, type LoggedEvent } from "@/lib/formats/audit/logged-event";
import { isClutter } from "@/lib/formats/intake/clutter";
import { readPublicKey } from "@/lib/formats/receipt/signature";
import { membersOfZip, type Member } from "@/lib/formats/receipt/zip";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate verify RECEIPT [--key KEY] [--against FOLDER] [--log FILE]

  RECEIPT           The receipt's zip, or the folder that it was unzipped to
  --key KEY         The server's public key: its file, or the line inside it.
                    Without it, anyone could have signed the receipt.
  --against FOLDER  Fail unless this folder or zip holds the approved files
  --allow-others    Let it also hold distillates or chapters of other approvals
  --log FILE        Check the receipt's events against an export of the audit log
  --strict          Also fail where a newer checker or reader disagrees
  --json            Print the outcomes as JSON

It works offline, and needs no server or database.`;

const OPTIONS = {
  key: "string",
  against: "string",
  "allow-others": "boolean",
  log: "string",
  strict: "boolean",
  json: "boolean",
} as const;

async function membersAt(path: string): Promise<Member[]> {
  if (isFolder(path)) {
    return listFiles(path).map((file) => ({ path: file, read: () => readWhole(join(path, file)) }));
  }
  const bytes = readWhole(path);
  return aboutFile(path, () => membersOfZip(bytes));
}

/** The receipt may well be kept in the folder that it covers, and must not vouch for itself. */
async function filesToCompare(folder: string, receipt: string): Promise<Member[]> {
  return (await membersAt(folder)).filter(({ path }) => {
    return !isClutter(path) && !(resolve(folder, path) + sep).startsWith(resolve(receipt) + sep);
  });
}

function textAt(path: string): Promise<string> {
  const bytes = readWhole(path);
  return aboutFile(path, () => decodeText(bytes));
}

async function keyFrom(given: string): Promise<string> {
  const key = readPublicKey(existsSync(given) ? await textAt(given) : given);
  if (key !== null) return key;
  throw new InputError(
    '--key is neither a public key nor a file that holds one. Download it from the server at /api/key, or run "quotegate key" there.',
  );
}

async function logAt(path: string): Promise<LoggedEvent[]> {
  const text = await textAt(path);
  return aboutFile(path, () => readEvents(text));
}

function linesOf({ manifest, outcomes }: Verification, isVerified: boolean): string[] {
  const lines = outcomes.map(({ status, check, message }) => `${status} ${check}: ${message}`);
  if (manifest) {
    const { kind, title, project, approvedBy, approvedAt } = manifest;
    const act = kind === "batch" ? "approved" : "signed off";
    lines.unshift(`“${title}” in ${project.name}, ${act} by ${approvedBy} at ${approvedAt}`);
  }
  const knowsSigner = outcomes.some(({ check, status }) => check === "signer" && status === "pass");
  const verdict = knowsSigner ? "verified" : "intact, but the signer is unverified";
  return [...lines, isVerified ? verdict : "not verified"].map(printable);
}

export async function run(args: string[]): Promise<number> {
  const shape = { command: "verify", operands: ["RECEIPT"], options: OPTIONS } as const;
  const { operands, options } = readArguments(args, shape);
  const { key, against, log, strict, json } = options;
  const members = await membersAt(operands.RECEIPT);
  const allowsOthers = options["allow-others"] ?? false;
  const expectations = {
    key: key === undefined ? undefined : await keyFrom(key),
    log: log === undefined ? undefined : await logAt(log),
    folder:
      against === undefined
        ? undefined
        : { files: await filesToCompare(against, operands.RECEIPT), allowsOthers },
  };

  const result = await aboutFile(operands.RECEIPT, () => verifyReceipt(members, expectations));
  const failing = strict ? ["fail", "differs"] : ["fail"];
  const isVerified = !result.outcomes.some(({ status }) => failing.includes(status));
  if (json) printJson({ ok: isVerified, receipt: result.manifest, outcomes: result.outcomes });
  else print(linesOf(result, isVerified).join("\n"));
  return isVerified ? EXIT.clean : EXIT.failed;
}

import { readArguments } from "@/lib/cli/arguments";
import { EXIT, print, printJson, printNotes } from "@/lib/cli/output";
import { ApiClient } from "@/lib/cli/push/client";
import { describeOutcome } from "@/lib/cli/push/describe-outcome";
import { awaitOutcome, needsMending } from "@/lib/cli/push/outcome";
import { sendFolder } from "@/lib/cli/push/send-folder";
import { isExposedWithoutTls } from "@/lib/platform/server/address";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate push FOLDER [options]

  --server URL  The server's address (default: QUOTEGATE_SERVER)
  --name TEXT   Name the upload, and the batch that it starts (default: the folder's name)
  --batch ID    Put new distillates in this batch
  --json        Print the upload, its files, its batches and its chapters as JSON

FOLDER may also be a zip. Put an agent's token in QUOTEGATE_TOKEN.
It exits with 1 if the drafter has something to mend. Work that waits for people is no failure.`;

/** The address of any of the server's pages will do, since that is what a person has to hand. */
function serverFrom(given: string | undefined): string {
  if (!given) throw new InputError("Give the server’s address with --server or QUOTEGATE_SERVER.");
  if (URL.canParse(given) && /^https?:$/.test(new URL(given).protocol))
    return new URL(given).origin;
  throw new InputError(`"${given}" is not an address such as https://review.example.org.`);
}

/** Never an option, which a list of processes or a shell's history would show. */
function tokenFromEnvironment(): string {
  const token = process.env.QUOTEGATE_TOKEN?.trim() ?? "";
  if (/^[!-~]+$/.test(token)) return token;
  throw new InputError(
    "Put an agent’s token in QUOTEGATE_TOKEN. A coordinator makes one on the project’s Members page.",
  );
}

export async function run(args: string[]): Promise<number> {
  const { operands, options } = readArguments(args, {
    command: "push",
    operands: ["FOLDER"],
    options: { server: "string", name: "string", batch: "string", json: "boolean" },
  });
  const server = serverFrom(options.server ?? process.env.QUOTEGATE_SERVER);
  const client = new ApiClient(server, tokenFromEnvironment());
  if (isExposedWithoutTls({ host: "127.0.0.1", publicUrl: server })) {
    printNotes(["Warning: over plain HTTP, the network can read the token and the files."]);
  }

  const { id } = await sendFolder(client, operands.FOLDER, options);
  const outcome = await awaitOutcome(client, id);
  if (options.json) printJson(outcome);
  else print(describeOutcome(outcome));
  return needsMending(outcome) ? EXIT.failed : EXIT.clean;
}

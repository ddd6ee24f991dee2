import { readArguments } from "@/lib/cli/arguments";
import { EXIT, printNotes } from "@/lib/cli/output";
import { readSource } from "@/lib/cli/read-source";

export const help = `Usage: quotegate text SOURCE

Front matter and markup are left out. The spans in every JSON result count
Unicode code points of this text.`;

export async function run(args: string[]): Promise<number> {
  const { operands } = readArguments(args, { command: "text", operands: ["SOURCE"], options: {} });
  const { text, notices } = await readSource(operands.SOURCE);
  printNotes(notices.map((notice) => `note: ${notice}`));
  // Only a terminal gets a last line end: a program gets the text exactly.
  process.stdout.write(process.stdout.isTTY && !text.endsWith("\n") ? `${text}\n` : text);
  return EXIT.clean;
}

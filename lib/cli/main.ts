import { COMMANDS, type Command } from "@/lib/cli/command-table";
import { EXIT, print, printError } from "@/lib/cli/output";
import { explained, isOutage } from "@/lib/platform/outage";
import { InputError, isInputError } from "@/lib/text/input-error";
import { version } from "@/package.json";

const HELP_FLAGS = ["--help", "-h"];

function overview(): string {
  const width = Math.max(...Object.keys(COMMANDS).map((name) => name.length));
  const rows = Object.entries(COMMANDS).map(
    ([name, { summary }]) => `  ${name.padEnd(width)}  ${summary}`,
  );
  return [
    "Quotegate checks quotes and citations against their sources.",
    "",
    "Usage: quotegate COMMAND [options]",
    "",
    ...rows,
    "",
    'Run "quotegate COMMAND --help" for the options of a command.',
    "Exit codes: 0 all is well, 1 a check failed, 2 a usage or input error.",
  ].join("\n");
}

function commandNamed(name: string | undefined): Command {
  const command = name !== undefined && Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command) return command;
  const cause = name === undefined ? "No command was given." : `There is no command "${name}".`;
  const names = Object.keys(COMMANDS).join(", ");
  throw new InputError(`${cause} Choose one of ${names}, or run "quotegate --help".`);
}

async function helpFor(name: string | undefined): Promise<string> {
  if (name === undefined) return overview();
  const { summary, load } = commandNamed(name);
  const { help } = await load();
  return help === undefined ? summary : `${summary}\n\n${help}`;
}

async function dispatch([name, ...args]: string[]): Promise<number> {
  if (name === "--version" || name === "-v") {
    print(version);
  } else if (name === "help" || HELP_FLAGS.includes(name ?? "")) {
    print(await helpFor(args[0]));
  } else if (args.some((argument) => HELP_FLAGS.includes(argument))) {
    print(await helpFor(name));
  } else {
    const { run } = await commandNamed(name).load();
    return run(args);
  }
  return EXIT.clean;
}

/** Runs one command and returns its exit code. */
export async function main(argv: string[]): Promise<number> {
  try {
    return await dispatch(argv);
  } catch (thrown) {
    const error = explained(thrown);
    // A fault of our own exits with 2 as well: Node's default of 1 would read as "a check failed".
    const detail = error instanceof Error ? error.stack : String(error);
    const isExplained = isInputError(error) || isOutage(error);
    printError(isExplained ? error.message : `Quotegate stopped unexpectedly.\n${detail}`);
    return EXIT.error;
  }
}

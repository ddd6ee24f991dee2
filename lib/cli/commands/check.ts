import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readArguments } from "@/lib/cli/arguments";
import { checkFolder } from "@/lib/cli/folder/check-folder";
import { asJunit } from "@/lib/cli/folder/junit";
import { asJson, asText } from "@/lib/cli/folder/plain-formats";
import { readFolder, type FolderFile } from "@/lib/cli/folder/read-folder";
import { summarise, type FileReport } from "@/lib/cli/folder/report";
import { asSarif } from "@/lib/cli/folder/sarif";
import { EXIT, print } from "@/lib/cli/output";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate check FOLDER [options]

  --format NAME   text (the default), json, junit or sarif
  --json          The same as --format json
  --heading TEXT  Read the sections whose heading holds TEXT (default "${DEFAULT_RULES.bankHeading}")
  --ignore-case   Let upper and lower case differ from the source

FOLDER may also be a zip. Each distillate is paired with its source by source_id.`;

const FORMATS = new Map<string, (files: FileReport[]) => string>([
  ["text", asText],
  ["json", asJson],
  ["junit", asJunit],
  ["sarif", asSarif],
]);

/** A run that checked nothing must never look like a run that found nothing wrong. */
function requireSomethingToCheck(folder: string, files: FolderFile[]): void {
  const kinds = new Set(files.map(({ kind }) => kind));
  const hasWork = kinds.has("distillate") || kinds.has("claims") || kinds.has("chapter");
  if (hasWork && kinds.has("source")) return;
  const cause = hasWork
    ? "no sources were found. Put them in the folder too, as Markdown or plain text."
    : "no distillate, chapter or list of claims was found. Check that it is the right folder.";
  const refusals = files.flatMap((file) =>
    file.kind === "refused" ? [`  ${file.path}: ${file.reason}`] : [],
  );
  throw new InputError(
    [`${folder}: There is nothing to check, as ${cause}`, ...refusals].join("\n"),
  );
}

export async function run(args: string[]): Promise<number> {
  const { operands, options } = readArguments(args, {
    command: "check",
    operands: ["FOLDER"],
    options: { format: "string", json: "boolean", heading: "string", "ignore-case": "boolean" },
  });
  const format = FORMATS.get(options.format?.toLowerCase() ?? (options.json ? "json" : "text"));
  if (!format) {
    const names = [...FORMATS.keys()].join(", ");
    throw new InputError(`There is no format "${options.format}". Choose one of ${names}.`);
  }
  const bankHeading = options.heading ?? DEFAULT_RULES.bankHeading;
  const files = await readFolder(operands.FOLDER, bankHeading);
  requireSomethingToCheck(operands.FOLDER, files);

  const reports = checkFolder(files, {
    ...DEFAULT_RULES,
    bankHeading,
    caseCounts: !options["ignore-case"],
  });
  print(format(reports));
  return summarise(reports).failures > 0 ? EXIT.failed : EXIT.clean;
}

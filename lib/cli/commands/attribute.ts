import { basename } from "node:path";
import { type Arguments, readArguments } from "@/lib/cli/arguments";
import { attributionLines, attributionNotes } from "@/lib/cli/attribution-output";
import { aboutFile, readBytes } from "@/lib/cli/files";
import { startModelRun } from "@/lib/cli/model-run";
import { EXIT, print, printJson, printNotes } from "@/lib/cli/output";
import { readSource } from "@/lib/cli/read-source";
import { readDate } from "@/lib/documents/dates";
import { readSpeakers, type Speaker } from "@/lib/formats/speakers/read-speakers";
import { attributeByRules } from "@/lib/pipelines/attribution/attribute-by-rules";
import { attributeWithModel } from "@/lib/pipelines/attribution/model/attribute-with-model";
import { attributionJson } from "@/lib/pipelines/attribution/output";
import type { AttributionResult } from "@/lib/pipelines/attribution/result";
import type { Setting } from "@/lib/pipelines/attribution/setting";
import { prepareSource, type Source } from "@/lib/pipelines/attribution/source";
import { readProposals } from "@/lib/pipelines/attribution/verify/proposal";
import { verifyOutput } from "@/lib/pipelines/attribution/verify/verify-output";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate attribute FILE [options]

  --json              Print the claims as JSON
  --speakers FILE     The known speakers and their roles
  --publication NAME  Where the text appeared
  --date DATE         When it appeared
  --type TEXT         What it is, such as "press release"
  --high-risk         Send every claim to review
  --no-model          Use the rules, even if a model is configured
  --from FILE         Verify the JSON that a model wrote elsewhere, and call none
  --trail FILE        Keep every call to the model there, and resume from it

FILE is an article or a transcript. A model is used only if QUOTEGATE_MODEL
names one. Exit code 1 means that some of a model's output failed its checks.`;

const OPTIONS = {
  json: "boolean",
  speakers: "string",
  publication: "string",
  date: "string",
  type: "string",
  "high-risk": "boolean",
  "no-model": "boolean",
  from: "string",
  trail: "string",
} as const;

type Options = Arguments<never, typeof OPTIONS>["options"];

async function speakersIn(path: string | undefined): Promise<Speaker[]> {
  if (path === undefined) return [];
  const bytes = readBytes(path);
  return aboutFile(path, () => readSpeakers(basename(path), bytes));
}

async function readSetting(options: Options): Promise<Setting> {
  const { date, doubt } = options.date === undefined ? {} : readDate(options.date);
  if (doubt) throw new InputError(`--date: ${doubt}`);
  return {
    speakers: await speakersIn(options.speakers),
    publication: { name: options.publication, date, type: options.type },
    risk: options["high-risk"] ? "high" : "normal",
  };
}

async function attribute(source: Source, options: Options): Promise<AttributionResult> {
  if (options.from !== undefined) {
    const bytes = readBytes(options.from);
    const proposals = await aboutFile(options.from, () => readProposals(decodeText(bytes)));
    return verifyOutput(source, proposals);
  }
  const modelRun = options["no-model"] ? null : await startModelRun(options.trail);
  return modelRun ? attributeWithModel(modelRun, source) : attributeByRules(source);
}

export async function run(args: string[]): Promise<number> {
  const { operands, options } = readArguments(args, {
    command: "attribute",
    operands: ["FILE"],
    options: OPTIONS,
  });
  const setting = await readSetting(options);
  const source = prepareSource(await readSource(operands.FILE), setting);
  const result = await attribute(source, options);

  if (options.json) printJson(attributionJson(source, result));
  else print(attributionLines(source, result).join("\n"));
  printNotes([
    ...source.document.notices.map((notice) => `note: ${operands.FILE}: ${notice}`),
    ...result.notices.map((notice) => `note: ${notice}`),
    ...(options.json ? [] : attributionNotes(result)),
  ]);
  return result.rejected.length > 0 ? EXIT.failed : EXIT.clean;
}

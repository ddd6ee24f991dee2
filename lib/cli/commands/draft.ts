import { basename } from "node:path";
import { format } from "date-fns/format";
import { z } from "zod";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readArguments } from "@/lib/cli/arguments";
import { aboutFile, readBytes } from "@/lib/cli/files";
import { startModelRun } from "@/lib/cli/model-run";
import { EXIT, print, printNotes } from "@/lib/cli/output";
import { readSource } from "@/lib/cli/read-source";
import { readClaims } from "@/lib/formats/claims/read-claims";
import { sourceIdFromPath } from "@/lib/formats/source-id";
import { findJson, readReply } from "@/lib/models/read-reply";
import { type Draft, draftDistillate } from "@/lib/pipelines/drafting/draft-distillate";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate draft SOURCE --objective TEXT [options] > SOURCE.distillate.md

  --objective TEXT    What the source was gathered for
  --concepts FILE     The source's concept list, as JSON or text
  --seed-claims FILE  The seed claims: one a line, a JSON list, or a file of claims
  --trail FILE        Keep every call to the model there, and resume from it

It needs a model, which QUOTEGATE_MODEL names. Exit code 1 means that the draft
leaves a part of the source unread, or fails a check.`;

const TABLE = /\.(?:csv|tsv|xlsx)$/i;
const JSON_FILE = /\.(?:json[5cl]?|ndjson)$/i;
const LIST_MARKER = /^\s*(?:[-*•]|\d+[.)])\s+/;

async function readConcepts(path: string): Promise<unknown> {
  const bytes = readBytes(path);
  const text = await aboutFile(path, () => decodeText(bytes));
  const found = findJson(text);
  return JSON_FILE.test(path) && "json" in found ? found.json : text;
}

async function seedClaimsIn(name: string, bytes: Uint8Array): Promise<string[]> {
  if (!JSON_FILE.test(name) && !TABLE.test(name)) {
    const lines = decodeText(bytes).split(/[\r\n]+/);
    return lines
      .map((line) => line.replace(LIST_MARKER, "").trim())
      .filter((line) => /^[^#]/.test(line));
  }
  const list = JSON_FILE.test(name)
    ? readReply(decodeText(bytes), z.array(z.string())).value
    : null;
  return list ?? (await readClaims(name, bytes)).map(({ text }) => text);
}

function readSeed(path: string): Promise<string[]> {
  const bytes = readBytes(path);
  return aboutFile(path, () => seedClaimsIn(basename(path), bytes));
}

function failuresOf({ report, unread }: Draft): string[] {
  const ofQuotes = report.quotes.flatMap(({ line, result }) =>
    (result?.problems ?? []).map(({ message }) => `line ${line}: ${message}`),
  );
  return [...unread, ...report.problems.map(({ message }) => message), ...ofQuotes];
}

function remarksOn({ report, dropped }: Draft): string[] {
  return [
    ...dropped.map(
      ({ modelText }) =>
        `dropped: The model wrote ${JSON.stringify(modelText)}, which failed the quote check.`,
    ),
    ...report.quotes.flatMap(({ line, result }) =>
      (result?.warnings ?? []).map(({ message }) => `warning: line ${line}: ${message}`),
    ),
    ...report.advice.map(({ message }) => `advice: ${message}`),
  ];
}

export async function run(args: string[]): Promise<number> {
  const { operands, options } = readArguments(args, {
    command: "draft",
    operands: ["SOURCE"],
    options: { objective: "string", concepts: "string", "seed-claims": "string", trail: "string" },
  });
  if (options.objective === undefined) {
    throw new InputError("Say what the source was gathered for, with --objective TEXT.");
  }
  const document = await readSource(operands.SOURCE);
  const brief = {
    sourceId: document.metadata.id?.trim() || sourceIdFromPath(operands.SOURCE),
    document,
    metadata: document.metadata,
    objective: options.objective,
    concepts: options.concepts === undefined ? null : await readConcepts(options.concepts),
    seedClaims: options["seed-claims"] === undefined ? [] : await readSeed(options["seed-claims"]),
    rules: DEFAULT_RULES,
    date: format(new Date(), "yyyy-MM-dd"),
  };
  const modelRun = await startModelRun(options.trail);
  if (modelRun === null) {
    throw new InputError("Drafting needs a model. Set QUOTEGATE_MODEL and QUOTEGATE_MODEL_URL.");
  }

  const draft = await draftDistillate(brief, modelRun);
  const failures = failuresOf(draft);
  print(draft.text.trimEnd());
  printNotes([...new Set(remarksOn(draft)), ...failures.map((failure) => `fail: ${failure}`)]);
  return failures.length > 0 ? EXIT.failed : EXIT.clean;
}

import { basename } from "node:path";
import { readArguments } from "@/lib/cli/arguments";
import { aboutFile, readBytes } from "@/lib/cli/files";
import { startModelRun } from "@/lib/cli/model-run";
import { EXIT, print, printJson, printNotes } from "@/lib/cli/output";
import { readSources } from "@/lib/cli/read-sources";
import { relationsLines } from "@/lib/cli/relations-output";
import { settingsFromEnvironment } from "@/lib/models/settings";
import { partsOf } from "@/lib/pipelines/drafting/parts";
import { CAVEAT, statusOf } from "@/lib/pipelines/relations/candidate";
import { describeEstimate, estimateCalls } from "@/lib/pipelines/relations/estimate";
import { findRelations, type RelationsRequest } from "@/lib/pipelines/relations/find-relations";
import {
  type OutsideCandidate,
  readCandidates,
} from "@/lib/pipelines/relations/outside/read-candidates";
import type { PageInput } from "@/lib/pipelines/relations/page";
import { readSpec } from "@/lib/pipelines/relations/read-spec";
import { relationsJson } from "@/lib/pipelines/relations/to-json";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate relations SPEC PAGES_DIR [options]

  --json        Print the result as JSON
  --from FILE   Check another extractor's candidates, and extract none
  --no-model    With --from, check only their quotes and names
  --estimate    Say how many calls the run would make, and make none
  --trail FILE  Keep every call to the model there, and resume from it

SPEC is a YAML or JSON file. The shortest has two lines:

  relation: uses
  object: Ledgerly

QUOTEGATE_MODEL must name a model, unless --from is given. Exit code 1 means
that there was no candidate, or that every one was rejected.`;

const OPTIONS = {
  json: "boolean",
  from: "string",
  "no-model": "boolean",
  estimate: "boolean",
  trail: "string",
} as const;

async function pagesIn(folder: string): Promise<PageInput[]> {
  const readAt = new Date().toISOString();
  return [...(await readSources(folder)).values()].map(({ sourceId, document }) => ({
    id: sourceId,
    document,
    url: document.metadata.url,
    retrievedAt: readAt,
  }));
}

function candidatesIn(path: string): Promise<OutsideCandidate[]> {
  const bytes = readBytes(path);
  return aboutFile(path, () => readCandidates(basename(path), bytes));
}

function estimateOf({ spec, pages, candidates }: RelationsRequest, budget: number): string {
  const parts = pages.flatMap(({ document }) => partsOf(document));
  const workload = { pages: parts.length, candidates: candidates?.length };
  return describeEstimate(estimateCalls(spec, workload, budget));
}

export async function run(args: string[]): Promise<number> {
  const { operands, options } = readArguments(args, {
    command: "relations",
    operands: ["SPEC", "PAGES_DIR"],
    options: OPTIONS,
  });
  const specBytes = readBytes(operands.SPEC);
  const spec = await aboutFile(operands.SPEC, () => readSpec(decodeText(specBytes)));
  const settings = options["no-model"] ? null : settingsFromEnvironment();
  if (settings === null && options.from === undefined) {
    throw new InputError(
      "Finding relationships needs a model. Set QUOTEGATE_MODEL and QUOTEGATE_MODEL_URL, or give another extractor's candidates with --from FILE.",
    );
  }
  const candidates = options.from === undefined ? undefined : await candidatesIn(options.from);
  const request = { spec, pages: await pagesIn(operands.PAGES_DIR), candidates };

  const estimate = settings ? estimateOf(request, settings.maxCalls) : "No model is called.";
  if (options.estimate) {
    print(estimate);
    return EXIT.clean;
  }
  const advice = settings && !options.trail ? " Only a run with --trail FILE can be resumed." : "";
  printNotes([`note: ${estimate}${advice}`]);

  const result = await findRelations(request, settings && (await startModelRun(options.trail)));
  const report = {
    ...request,
    pagesRead: request.pages.length,
    model: settings?.model ?? null,
    candidates: result.candidates.map((each) => ({ ...each, status: statusOf(each) })),
    notices: result.notices,
  };
  if (options.json) printJson(relationsJson(report));
  else print(relationsLines(report).join("\n"));
  printNotes([...result.notices.map((notice) => `warning: ${notice}`), `note: ${CAVEAT}`]);
  return report.candidates.some(({ status }) => status !== "rejected") ? EXIT.clean : EXIT.failed;
}

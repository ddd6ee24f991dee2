import { basename } from "node:path";
import { type Arguments, readArguments } from "@/lib/cli/arguments";
import { evidenceLines, evidenceNotes } from "@/lib/cli/evidence-output";
import { aboutFile, readBytes } from "@/lib/cli/files";
import { startModelRun } from "@/lib/cli/model-run";
import { EXIT, print, printJson, printNotes } from "@/lib/cli/output";
import { readSources } from "@/lib/cli/read-sources";
import { sourceKey } from "@/lib/formats/source-id";
import { readTiers } from "@/lib/formats/tiers/read-tiers";
import { type Constraints, constraintsSchema } from "@/lib/pipelines/evidence/constraints";
import type { EvidenceSet } from "@/lib/pipelines/evidence/evidence-set";
import { gatherEvidence } from "@/lib/pipelines/evidence/gather-evidence";
import { readOutput } from "@/lib/pipelines/evidence/outside/read-output";
import { verifyOutput } from "@/lib/pipelines/evidence/outside/verify-output";
import type { EvidenceRequest, EvidenceSource } from "@/lib/pipelines/evidence/request";
import { evidenceJson } from "@/lib/pipelines/evidence/to-json";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate evidence CLAIM SOURCES_DIR [options]

  --json               Print the set as JSON
  --no-model           Choose by shared words, even if a model is configured
  --from FILE          Verify the JSON that a model wrote elsewhere, and call none
  --trail FILE         Keep every call to the model there, and resume from it
  --max-quotes N       At most this many quotes (10)
  --min-relevance X    Leave out quotes that score less, from 0 to 1 (0.6)
  --similarity X       Quotes more alike than this are duplicates (0.85)
  --candidates N       How many sentences are retrieved for judging (30)
  --prefer-after DATE  Where not all fit, take sources dated after this first
  --prefer-tier N      Where not all fit, take this tier and better ones first
  --tiers FILE         The list of the sources' tiers
  --high-risk          Send the set to review, whatever it holds

CLAIM is the statement itself, in quotation marks. A model is used only if
QUOTEGATE_MODEL names one. Exit code 1 means that the evidence is insufficient,
or that a quote in the --from file is in no source.`;

const OPTIONS = {
  json: "boolean",
  "no-model": "boolean",
  from: "string",
  trail: "string",
  "max-quotes": "string",
  "min-relevance": "string",
  similarity: "string",
  candidates: "string",
  "prefer-after": "string",
  "prefer-tier": "string",
  tiers: "string",
  "high-risk": "boolean",
} as const;

type Options = Arguments<never, typeof OPTIONS>["options"];

const FLAGS: Record<keyof Constraints, keyof Options> = {
  maxQuotes: "max-quotes",
  minRelevance: "min-relevance",
  similarity: "similarity",
  candidates: "candidates",
  preferAfter: "prefer-after",
  preferTier: "prefer-tier",
  highRisk: "high-risk",
};

function readConstraints(options: Options): Constraints {
  if (options["prefer-tier"] !== undefined && options.tiers === undefined) {
    throw new InputError("--prefer-tier needs the sources' tiers. Give them with --tiers FILE.");
  }
  const given = Object.entries(FLAGS).map(([field, flag]) => [field, options[flag]]);
  const result = constraintsSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    ({ path, message }) => `--${FLAGS[path[0] as keyof Constraints]} ${message}.`,
  );
  throw new InputError(faults.join(" "));
}

async function sourcesIn(folder: string, tiersPath: string | undefined): Promise<EvidenceSource[]> {
  const sources = await readSources(folder);
  if (tiersPath === undefined) return [...sources.values()];
  const bytes = readBytes(tiersPath);
  const tiers = await aboutFile(tiersPath, () => readTiers(basename(tiersPath), bytes));
  const tierByKey = new Map(tiers.map(({ sourceId, tier }) => [sourceKey(sourceId), tier]));
  return [...sources].map(([key, source]) => ({ ...source, tier: tierByKey.get(key) }));
}

async function buildSet(request: EvidenceRequest, options: Options): Promise<EvidenceSet> {
  if (options.from !== undefined) {
    const bytes = readBytes(options.from);
    return verifyOutput(
      request,
      await aboutFile(options.from, () => readOutput(decodeText(bytes))),
    );
  }
  return gatherEvidence(request, options["no-model"] ? null : await startModelRun(options.trail));
}

export async function run(args: string[]): Promise<number> {
  const { operands, options } = readArguments(args, {
    command: "evidence",
    operands: ["CLAIM", "SOURCES_DIR"],
    options: OPTIONS,
  });
  const constraints = readConstraints(options);
  const sources = await sourcesIn(operands.SOURCES_DIR, options.tiers);
  const set = await buildSet({ claim: operands.CLAIM, sources, constraints }, options);

  if (options.json) printJson(evidenceJson(set, sources));
  else print(evidenceLines(set).join("\n"));
  printNotes(evidenceNotes(set));

  const fileFailed = set.method === "outside" && set.log.groundingFailures.length > 0;
  return fileFailed || set.coverage.verdict === "insufficient" ? EXIT.failed : EXIT.clean;
}

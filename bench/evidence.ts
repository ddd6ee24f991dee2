// npm run bench:evidence -- FILE: how far evidence sets agree with the sentences that people chose.
import { parseArgs } from "node:util";
import {
  evidenceFigures,
  type Gathered,
  isInSources,
  modelFigures,
  quotesShown,
} from "@/bench/evidence-figures";
import { runBenchmark } from "@/bench/run-benchmark";
import { type LabelledClaim, readLabelledSet } from "@/bench/support-sets";
import { startModelRun } from "@/lib/cli/model-run";
import type { ModelRun } from "@/lib/models/run";
import { type Constraints, constraintsSchema } from "@/lib/pipelines/evidence/constraints";
import { gatherEvidence } from "@/lib/pipelines/evidence/gather-evidence";
import type { EvidenceSource } from "@/lib/pipelines/evidence/request";
import { InputError } from "@/lib/text/input-error";

const USAGE = `Usage: npm run bench:evidence -- FILE [--claims N] [--candidates N] [--trail FILE]
FILE is as for bench:support, and its held-out half is used. A model that the environment configures
is measured too. --claims takes only the first N, and --trail keeps the calls and resumes from them.`;

const UNRELATED_SOURCES = 4;

/** WiCE gives a claim one source, so those of the next claims stand beside it, as a project's would. */
function unrelatedSources(claim: LabelledClaim, all: LabelledClaim[]): EvidenceSource[] {
  const following = [...all.slice(all.indexOf(claim) + 1), ...all];
  const byText = new Map(following.map(({ document }) => [document.text, document]));
  byText.delete(claim.document.text);
  return [...byText.values()]
    .slice(0, UNRELATED_SOURCES)
    .map((document, at) => ({ sourceId: `S${at + 1}`, document }));
}

async function gatherAll(
  claims: LabelledClaim[],
  sourcesFor: (claim: LabelledClaim) => EvidenceSource[],
  constraints: Constraints,
  run: ModelRun | null,
): Promise<Gathered[]> {
  const gathered: Gathered[] = [];
  for (const labelled of claims) {
    const sources = sourcesFor(labelled);
    const set = await gatherEvidence({ claim: labelled.claim, sources, constraints }, run);
    gathered.push({ labelled, sources, set });
  }
  return gathered;
}

function printFigures(title: string, figures: Record<string, string>): void {
  console.log(`\n${title}`);
  for (const [name, value] of Object.entries(figures)) console.log(`  ${name}: ${value}`);
}

await runBenchmark(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      claims: { type: "string" },
      candidates: { type: "string" },
      trail: { type: "string" },
    },
  });
  const [path] = positionals;
  const count = Number(values.claims ?? Infinity);
  const constraints = constraintsSchema.safeParse({ candidates: values.candidates }).data;
  if (path === undefined || !(count >= 1) || !constraints) throw new InputError(USAGE);

  const all = (await readLabelledSet(path)).claims;
  const claims = all.filter(({ isHeldOut }) => isHeldOut).slice(0, count);
  const unrelated = (claim: LabelledClaim): EvidenceSource[] => unrelatedSources(claim, all);
  const withOwn = (claim: LabelledClaim): EvidenceSource[] => [
    ...unrelated(claim),
    { sourceId: `S${UNRELATED_SOURCES + 1}`, document: claim.document },
  ];
  const gathered: Gathered[] = [];
  async function measure(title: string, ...how: Parameters<typeof gatherAll>): Promise<Gathered[]> {
    const sets = await gatherAll(...how);
    gathered.push(...sets);
    printFigures(title, evidenceFigures(sets));
    return sets;
  }

  await measure("With no model", claims, withOwn, constraints, null);
  const everything = { ...constraints, minRelevance: 0, maxQuotes: constraints.candidates };
  await measure(
    "Every candidate, which is all that a model sees",
    claims,
    withOwn,
    everything,
    null,
  );
  await measure(
    "With no model, and the claim's own source taken away",
    claims,
    unrelated,
    constraints,
    null,
  );

  const run = await startModelRun(values.trail);
  if (run !== null) {
    const sets = await measure(
      `With ${run.model.settings.model}`,
      claims,
      withOwn,
      constraints,
      run,
    );
    printFigures("Its replies", modelFigures(sets, run.usage));
  }
  return gathered.every((each) => quotesShown(each).every((quote) => isInSources(quote, each)));
});

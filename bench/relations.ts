// npm run bench:relations -- FILE: a configured model's relationships, with step 4 on and off.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Case, type Fact, readCases, states } from "@/bench/relations-cases";
import { runBenchmark } from "@/bench/run-benchmark";
import { startModelRun } from "@/lib/cli/model-run";
import { isModelError } from "@/lib/models/model-error";
import type { ModelRun } from "@/lib/models/run";
import { type Candidate, statusOf } from "@/lib/pipelines/relations/candidate";
import { findRelations } from "@/lib/pipelines/relations/find-relations";
import { funnelOf } from "@/lib/pipelines/relations/funnel";
import { InputError } from "@/lib/text/input-error";
import { squeezeSpaces } from "@/lib/text/words";

const USAGE = `Usage: npm run bench:relations -- FILE [--cases N] [--trail FILE]
FILE holds Re-DocRED's articles, one a line, and the environment must configure a model. --cases
takes only the first N, and --trail keeps the calls and resumes from them. If the budget of calls
runs out, the cases that were finished are scored.`;

interface Outcome {
  labelled: Case;
  candidates: Candidate[];
}

function share(part: number, whole: number): string {
  return `${whole === 0 ? "none" : (part / whole).toFixed(2)} (${part} of ${whole})`;
}

/** Each relationship counts once for its article, however many quotes it has. */
function score(outcomes: Outcome[], counts: (candidate: Candidate) => boolean): string {
  const given: boolean[] = [];
  const facts: (Fact & { isFound: boolean })[] = [];
  for (const { labelled, candidates } of outcomes) {
    const pairs = [...new Map(candidates.filter(counts).map((each) => [each.key, each])).values()];
    given.push(...pairs.map((pair) => labelled.facts.some((fact) => states(pair, fact))));
    for (const fact of labelled.facts) {
      facts.push({ ...fact, isFound: pairs.some((pair) => states(pair, fact)) });
    }
  }
  const recall = (some: typeof facts): string =>
    share(some.filter(({ isFound }) => isFound).length, some.length);
  const apart = facts.filter(({ inOneSentence }) => !inOneSentence);
  const precision = share(given.filter(Boolean).length, given.length);
  return `precision ${precision}, recall ${recall(facts)}, across sentences ${recall(apart)}`;
}

/** By a plain search, so that the matcher is not its own judge. */
function inventedQuotes({ labelled, candidates }: Outcome): number {
  const page = squeezeSpaces(labelled.page.document.text);
  const shown = candidates.flatMap(({ quote, referent }) => [quote, referent?.sentence]);
  return shown.filter((passage) => passage && !page.includes(squeezeSpaces(passage.text))).length;
}

function printScores(title: string, outcomes: Outcome[]): void {
  const candidates = outcomes.flatMap((outcome) => outcome.candidates);
  console.log(`\n${title}`);
  console.log(`  proposed: ${score(outcomes, () => true)}`);
  console.log(
    `  accepted or left to a person: ${score(outcomes, (each) => statusOf(each) !== "rejected")}`,
  );
  console.log(`  accepted: ${score(outcomes, (each) => statusOf(each) === "accepted")}`);
  console.log(`  quotes repaired: ${candidates.filter(({ quote }) => quote?.repair).length}`);
  for (const { stage, entered, kept, reasons } of funnelOf(candidates)) {
    const stopped = reasons.map(({ code, count }) => `, ${code} ${count}`).join("");
    console.log(`  ${stage}: kept ${kept} of ${entered}${stopped}`);
  }
}

/** A run that stops, at its budget or for a lost server, still gives the cases that it finished. */
async function measure(
  cases: Case[],
  resolveReferents: boolean,
  run: ModelRun,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  try {
    for (const labelled of cases) {
      const spec = { ...labelled.spec, resolveReferents };
      const { candidates } = await findRelations({ spec, pages: [labelled.page] }, run);
      outcomes.push({ labelled, candidates });
      console.error(`progress: Finished case ${outcomes.length} of ${cases.length}`);
    }
  } catch (error) {
    if (!isModelError(error) || outcomes.length === 0) throw error;
    console.error(`note: ${error.message}`);
  }
  return outcomes;
}

async function startRun(trail: string): Promise<ModelRun> {
  const run = await startModelRun(trail);
  if (run === null) throw new InputError(USAGE);
  return run;
}

await runBenchmark(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { cases: { type: "string" }, trail: { type: "string" } },
  });
  const [path] = positionals;
  const count = Number(values.cases ?? Infinity);
  if (path === undefined || !(count >= 1)) throw new InputError(USAGE);
  const all = await readCases(path);
  const trail = values.trail ?? join(mkdtempSync(join(tmpdir(), "relations-")), "trail.jsonl");
  const run = await startRun(trail);
  const withStep4 = await measure(all.slice(0, count), true, run);
  // The trail answers this pass, so that the two differ by step 4 alone and not by chance.
  const without = await measure(all.slice(0, withStep4.length), false, await startRun(trail));

  console.log(`${run.model.settings.model}, on ${withStep4.length} of ${all.length} cases`);
  printScores("With step 4", withStep4);
  printScores("Without step 4", without);
  const invented = withStep4.reduce((sum, outcome) => sum + inventedQuotes(outcome), 0);
  console.log(`\nQuotes and sentences kept that are not in their article: ${invented}`);
  return invented === 0;
});

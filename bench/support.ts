// npm run bench:support -- FILE... [--data DIR]: how far the evidence agrees with people's labels.
import { parseArgs } from "node:util";
import { runBenchmark } from "@/bench/run-benchmark";
import { figuresOf, type Judged } from "@/bench/support-figures";
import { readLabelledSet } from "@/bench/support-sets";
import { assessClaim } from "@/lib/checks/support/assess-claim";
import { readSetting, scorerNameOf } from "@/lib/models/entailment/setting";
import { withEntailment } from "@/lib/models/entailment/with-entailment";
import { InputError } from "@/lib/text/input-error";

const USAGE = `Usage: npm run bench:support -- FILE... [--data DIR]
Each line of a FILE is JSON with a "claim", its "source" as text, and a "label" of supported, partial
or unsupported. "evidence_sets" may list sets of spans. --data uses that folder's entailment model.`;

const NAME_WIDTH = 34;
const COLUMN_WIDTH = 17;

function printTable(name: string, claims: Judged[]): void {
  const all = figuresOf(claims);
  const fitted = figuresOf(claims.filter(({ isHeldOut }) => !isHeldOut));
  const heldOut = figuresOf(claims.filter(({ isHeldOut }) => isHeldOut));
  const row = (title: string, ...cells: (string | undefined)[]): void =>
    console.log(
      title.padEnd(NAME_WIDTH) +
        cells
          .map((cell = "") => cell.padEnd(COLUMN_WIDTH))
          .join("")
          .trimEnd(),
    );
  console.log();
  row(name, "all", "fitted half", "held-out half");
  for (const [figure, value] of Object.entries(all)) {
    if (value !== "") row(figure, value, fitted[figure], heldOut[figure]);
  }
}

await runBenchmark(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { data: { type: "string" } },
  });
  if (positionals.length === 0) throw new InputError(USAGE);
  const model = values.data === undefined ? null : await readSetting(values.data);
  console.log(`Scorer: ${scorerNameOf(model)}`);

  for (const path of positionals) {
    const { name, claims } = await readLabelledSet(path);
    const start = performance.now();
    const judged: Judged[] = [];
    for (const labelled of claims) {
      const byWords = assessClaim(labelled.claim, [labelled.document]);
      judged.push({ ...labelled, ...(await withEntailment(model, labelled.claim, byWords)) });
    }
    printTable(name, judged);
    console.log(`${((performance.now() - start) / claims.length).toFixed(0)} ms a claim`);
  }
  return true;
});

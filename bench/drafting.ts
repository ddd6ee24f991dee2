// npm run bench:drafting -- SOURCE OBJECTIVE: what becomes of the quotes that a real model drafts.
import { parseArgs } from "node:util";
import { lettersOf } from "@/bench/letters";
import { runBenchmark } from "@/bench/run-benchmark";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { startModelRun } from "@/lib/cli/model-run";
import { readSource } from "@/lib/cli/read-source";
import { draftDistillate } from "@/lib/pipelines/drafting/draft-distillate";
import { InputError } from "@/lib/text/input-error";

const USAGE = `Usage: npm run bench:drafting -- SOURCE OBJECTIVE [--trail FILE]
It needs a model, which QUOTEGATE_MODEL names. --trail keeps the calls and resumes from them.`;

await runBenchmark(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { trail: { type: "string" } },
  });
  const [path, objective] = positionals;
  const run = await startModelRun(values.trail);
  if (path === undefined || objective === undefined || run === null) throw new InputError(USAGE);

  const document = await readSource(path);
  const source = { sourceId: "SOURCE", document, metadata: document.metadata };
  const brief = {
    ...source,
    objective,
    concepts: null,
    seedClaims: [],
    rules: DEFAULT_RULES,
    date: "2026-01-01",
  };
  const { report, dropped, unread } = await draftDistillate(brief, run);

  const letters = lettersOf(document.text);
  const invented = report.quotes.filter(({ text }) =>
    text.split("[...]").some((part) => !letters.includes(lettersOf(part))),
  );
  const misplaced = report.quotes.filter(({ result }) => result?.locator.status !== "ok");
  console.log(`Calls: ${run.usage.calls} made, ${run.usage.reused} taken from the trail`);
  console.log(`Sections filled: ${report.filledSections} of 9. Parts unread: ${unread.length}`);
  console.log(`Quotes dropped after repair: ${dropped.length}`);
  console.log(`Quotes in the draft: ${report.quotes.length}`);
  console.log(`  not in the source: ${invented.length}`);
  console.log(`  with a wrong locator: ${misplaced.length}`);
  const warned = report.quotes.filter(({ result }) => result?.warnings.length);
  console.log(`  with a warning about its meaning or its finding's number: ${warned.length}`);
  return invented.length + misplaced.length === 0;
});

// npm run bench:attribution -- FILE...: does a model's invented quote get through?
import { parseArgs } from "node:util";
import { type Figure, figureLine, holds } from "@/bench/figures";
import { runBenchmark } from "@/bench/run-benchmark";
import { OMISSION } from "@/lib/checks/quote/passage-text";
import { readSource } from "@/lib/cli/read-source";
import { isObject } from "@/lib/formats/lists/json";
import { Model } from "@/lib/models/model";
import { findJson } from "@/lib/models/read-reply";
import { ModelRun } from "@/lib/models/run";
import { describeDestination, settingsFromEnvironment } from "@/lib/models/settings";
import type { ModelCall } from "@/lib/models/trail";
import type { AttributedClaim } from "@/lib/pipelines/attribution/claim";
import { attributeWithModel } from "@/lib/pipelines/attribution/model/attribute-with-model";
import { summaryOf } from "@/lib/pipelines/attribution/output";
import { NO_SETTING } from "@/lib/pipelines/attribution/setting";
import { prepareSource } from "@/lib/pipelines/attribution/source";
import { toProposal } from "@/lib/pipelines/attribution/verify/proposal";
import { InputError } from "@/lib/text/input-error";

const USAGE = `Usage: npm run bench:attribution -- FILE...
Each FILE is an article or a transcript. QUOTEGATE_MODEL and QUOTEGATE_MODEL_URL name the model.`;

/** A plain comparison, which shares no code with the matcher that it puts to the test. */
function isIn(text: string, quote: string): boolean {
  const letters = (words: string): string =>
    words
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  return quote.split(OMISSION).every((part) => letters(text).includes(letters(part)));
}

/** Every quote in every reply, retries included. */
function quotesOffered(calls: ModelCall[]): string[] {
  return calls.flatMap(({ reply }) => {
    const found = findJson(reply?.text ?? "");
    const claims = "json" in found && isObject(found.json) ? found.json.claims : null;
    const proposals = Array.isArray(claims) ? claims.map(toProposal) : [];
    return proposals
      .filter(({ type, wording }) => type !== "paraphrase" && wording !== "")
      .map(({ wording }) => wording);
  });
}

/** All that a reader of the claim would take for a quote. */
function quotesKept({ type, text, originalWording }: AttributedClaim): string[] {
  const marked = Array.from(text.matchAll(/["“]([^"“”]+)["”]/g), ([, words = ""]) => words);
  return [...new Set([originalWording ?? [], type === "direct_quote" ? text : marked].flat())];
}

async function measure(model: Model, path: string): Promise<Record<string, number>> {
  const source = prepareSource(await readSource(path), NO_SETTING);
  const calls: ModelCall[] = [];
  const result = await attributeWithModel(
    new ModelRun(model, { onCall: (call) => void calls.push(call) }),
    source,
  );
  const isInvented = (quote: string): boolean => !isIn(source.document.text, quote);
  const [offered, kept] = [quotesOffered(calls), result.claims.flatMap(quotesKept)];

  console.log(path);
  for (const quote of new Set(offered.filter(isInvented)))
    console.log(`  not in the source: ${quote}`);
  for (const { type, speaker, text, review } of result.claims) {
    console.log(
      `  kept${review.length > 0 ? " for review" : ""}: ${type} by ${speaker ?? "nobody"}: ${text}`,
    );
  }
  for (const { faults } of result.rejected)
    console.log(`  rejected: ${faults.map(({ code }) => code).join(", ")}`);
  return {
    calls: calls.length,
    retries: calls.filter(({ attempt }) => attempt > 1).length,
    ...summaryOf(result),
    found_by_rules: source.statements.length,
    quotes_offered: offered.length,
    invented_offered: offered.filter(isInvented).length,
    quotes_kept: kept.length,
    invented_kept: kept.filter(isInvented).length,
  };
}

await runBenchmark(async () => {
  const { positionals: paths } = parseArgs({ allowPositionals: true });
  const settings = settingsFromEnvironment();
  if (paths.length === 0 || settings === null)
    throw new InputError(`A file and a model are needed.\n${USAGE}`);
  console.log(`Model: ${describeDestination(settings)}`);

  const model = new Model(settings);
  const totals = new Map<string, number>();
  for (const path of paths) {
    for (const [name, count] of Object.entries(await measure(model, path))) {
      totals.set(name, (totals.get(name) ?? 0) + count);
    }
  }
  console.log([...totals].map(([name, count]) => `${name}=${count}`).join(" "));
  if (totals.get("quotes_offered") === 0)
    throw new InputError("The model offered no quote, so nothing was tested.");

  const figure: Figure = {
    name: "invented quotes that got through",
    value: totals.get("invented_kept") ?? NaN,
    target: { atMost: 0 },
    detail: `the model offered ${totals.get("invented_offered") ?? 0}`,
  };
  console.log(figureLine(figure));
  return holds(figure);
});

// npm run bench:classification: what becomes of a real model's scan, suggestions and rechecks.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { FLAG_CASES, RECHECK_CASES } from "@/bench/classification-cases";
import { lettersOf } from "@/bench/letters";
import { runBenchmark } from "@/bench/run-benchmark";
import { chapterSentences } from "@/lib/checks/chapter/chapter-sentences";
import { indexSource } from "@/lib/checks/quote/source-index";
import { assessClaim } from "@/lib/checks/support/assess-claim";
import { startModelRun } from "@/lib/cli/model-run";
import { readSource } from "@/lib/cli/read-source";
import { readChapter } from "@/lib/formats/chapter/read-chapter";
import { readClaims } from "@/lib/formats/claims/read-claims";
import type { ModelRun } from "@/lib/models/run";
import { recheckWithModel } from "@/lib/pipelines/classification/recheck/recheck-quote";
import { scanChapter } from "@/lib/pipelines/classification/scan/scan-chapter";
import type { Flag } from "@/lib/pipelines/classification/suggest/flag";
import { suggestLabel } from "@/lib/pipelines/classification/suggest/suggest-label";
import { spansOf } from "@/lib/pipelines/evidence/ground";
import { InputError } from "@/lib/text/input-error";
import { itemAt } from "@/lib/text/item-at";

const USAGE = `Usage: npm run bench:classification -- [CHAPTER] [--trail FILE]
It needs a model, which QUOTEGATE_MODEL names. CHAPTER is the Markdown file to scan, and is the
example's if not given. --trail keeps the calls and resumes from them.`;

const EXAMPLE = "examples/community-garden";
const CHAPTER = readFileSync(`${EXAMPLE}/chapter-1.md`, "utf8");
const SOURCES = await Promise.all(
  ["GARDEN-01", "GARDEN-02", "GARDEN-03"].map(async (id) => {
    return { id, index: indexSource(await readSource(`${EXAMPLE}/sources/${id}.md`)) };
  }),
);
const QUOTABLE = [CHAPTER, ...SOURCES.map(({ index }) => index.document.text)].join("\n");

/** Each part of the benchmark returns how many invented quotes got through. */
function countInvented(quotes: string[], text: string): number {
  const letters = lettersOf(text).toLowerCase();
  return quotes.filter((quote) => !letters.includes(lettersOf(quote).toLowerCase())).length;
}

function quotedIn(prose: string): string[] {
  const phrases = prose.matchAll(/["“](.+?)["”]|(?<!\w)['‘](.+?)['’](?!\w)/g);
  return Array.from(phrases, ([, double, single]) => double ?? single ?? "");
}

async function scan(markdown: string, run: ModelRun): Promise<number> {
  const sentences = await chapterSentences(markdown, []);
  const { claims, dropped, unread } = await scanChapter(sentences, run);
  const { document, claims: byRules } = await readChapter(markdown);
  const starts = new Set(byRules.map(({ span }) => span[0]));
  const added = claims.filter(({ place }) => !starts.has(place.start));
  console.log(`Scan: ${claims.length} claims in ${sentences.length} sentences`);
  console.log(`  of the ${byRules.length} that the rules find: ${claims.length - added.length}`);
  console.log(`  dropped: ${dropped.length}. Parts unread: ${unread.length}`);
  for (const { text } of added) console.log(`  beyond the rules: ${text}`);
  const passages = claims.map(({ place }) => place.passage);
  return countInvented(passages, document.text);
}

async function exampleFlag(claimId: string): Promise<Flag> {
  const claims = await readClaims("claims.json", readFileSync(`${EXAMPLE}/claims.json`));
  const { text, sourceIds } = itemAt(
    claims.filter((claim) => claim.claimId === claimId),
    0,
  );
  const cited = SOURCES.filter(({ id }) => sourceIds.includes(id));
  const sources = cited.length > 0 ? cited : SOURCES;
  const documents = sources.map(({ index }) => index.document);
  const { passages, concerns } = assessClaim(text, documents);
  return {
    claim: text,
    paragraph: CHAPTER.split("\n").find((line) => line.includes(text)) ?? null,
    objectives: (await readChapter(CHAPTER)).objectives.map((objective) => objective.text),
    citation: cited.length > 0 ? "cites an admitted source" : "cites no admitted source",
    concerns: concerns.map(({ message }) => message),
    passages: passages.map((passage) => {
      return { sourceId: itemAt(sources, passage.documentIndex).id, text: passage.text };
    }),
    sources,
  };
}

async function suggest(run: ModelRun): Promise<number> {
  const shown: string[] = [];
  for (const { claimId, expected } of FLAG_CASES) {
    const result = await suggestLabel(await exampleFlag(claimId), run);
    if ("whyNot" in result) {
      console.log(`Flag ${claimId}: no suggestion, since ${result.whyNot}`);
      continue;
    }
    const { type, reason, doubts, quotes, dropped } = result.suggestion;
    const counts = `${quotes.length} quotes kept, ${dropped.length} dropped`;
    console.log(`Flag ${claimId}: ${type}, expected ${expected}; ${counts}. ${reason}`);
    shown.push(...quotes.map(({ text }) => text), ...[reason, ...doubts].flatMap(quotedIn));
  }
  return countInvented(shown, QUOTABLE);
}

async function recheck(run: ModelRun): Promise<number> {
  let invented = 0;
  for (const { sourceId, quote, findings, expected } of RECHECK_CASES) {
    const { index } = itemAt(
      SOURCES.filter(({ id }) => id === sourceId),
      0,
    );
    const { document } = index;
    const spans = spansOf(quote, index).slice(0, 1);
    const result = await recheckWithModel({ document, text: quote, spans, findings }, run);
    console.log(`Recheck: ${result.verdict}, expected ${expected}. ${result.reason}`);
    invented += countInvented(quotedIn(result.reason), [document.text, ...findings].join("\n"));
  }
  return invented;
}

await runBenchmark(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { trail: { type: "string" } },
  });
  const run = await startModelRun(values.trail);
  if (run === null) throw new InputError(USAGE);
  const [path] = positionals;
  const markdown = path === undefined ? CHAPTER : readFileSync(path, "utf8");

  const invented = (await recheck(run)) + (await suggest(run)) + (await scan(markdown, run));
  console.log(`Calls: ${run.usage.calls} made, ${run.usage.reused} taken from the trail`);
  console.log(`Invented quotes or claims that got through: ${invented}`);
  return invented === 0;
});

// npm run bench:warnings -- FOLDER [--list]: how often a passing quote gets a warning.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { type Figure, figureLine, holds } from "@/bench/figures";
import { runBenchmark } from "@/bench/run-benchmark";
import { sentencesAround } from "@/lib/checks/meaning/sentence";
import { checkQuote } from "@/lib/checks/quote/check-quote";
import type { Warning } from "@/lib/checks/quote/result";
import { indexSource } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readBytes } from "@/lib/cli/files";
import { readSource } from "@/lib/cli/read-source";
import { decodeText } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";
import { coveringSpan } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";

const USAGE = `Usage: npm run bench:warnings -- FOLDER [--list]
FOLDER holds the sources and quotes.jsonl, with {"file": "a.txt", "quote": "…"} on each line.`;

const ROW = z.object({ file: z.string(), quote: z.string() });
type Row = z.infer<typeof ROW>;

interface PassingQuote {
  /** The quote between « and », in the rest of its sentences. */
  inContext: string;
  leavesWordsOut: boolean;
  warnings: Warning[];
}

function readRows(path: string): Row[] {
  const lines = decodeText(readBytes(path)).split("\n");
  return lines.flatMap((line, index) => {
    if (line.trim() === "") return [];
    try {
      return ROW.parse(JSON.parse(line));
    } catch {
      throw new InputError(`${path}, line ${index + 1} cannot be read.\n${USAGE}`);
    }
  });
}

async function passingQuotes(sourcePath: string, rows: Row[]): Promise<PassingQuote[]> {
  const document = await readSource(sourcePath);
  const index = indexSource(document);
  return rows.flatMap(({ quote }) => {
    const { status, match, warnings } = checkQuote(
      index,
      { text: quote, locator: "" },
      DEFAULT_RULES,
    );
    if (status !== "pass" || !match) return [];
    const [start, end] = coveringSpan(match.spans);
    const [from, to] = sentencesAround(document, [start, end]);
    const [before, after] = [document.text.slice(from, start), document.text.slice(end, to)];
    return {
      inContext: squeezeSpaces(`${before}«${match.text}»${after}`),
      leavesWordsOut: match.spans.length > 1 || /\p{L}/u.test(before + after),
      warnings,
    };
  });
}

function printQuote({ inContext, warnings }: PassingQuote): void {
  console.log(inContext);
  for (const { code, message } of warnings) console.log(`  ${code}: ${message}`);
  console.log();
}

await runBenchmark(async () => {
  const { values, positionals } = parseArgs({
    options: { list: { type: "boolean" } },
    allowPositionals: true,
  });
  const [folder] = positionals;
  if (folder === undefined) throw new InputError(`No folder was named.\n${USAGE}`);

  const rows = readRows(join(folder, "quotes.jsonl"));
  const passing: PassingQuote[] = [];
  for (const name of new Set(rows.map(({ file }) => file))) {
    const ofSource = rows.filter(({ file }) => file === name);
    passing.push(...(await passingQuotes(join(folder, name), ofSource)));
  }
  if (passing.length === 0)
    throw new InputError("No quote passes, so there is no rate to measure.");

  const partial = passing.filter(({ leavesWordsOut }) => leavesWordsOut);
  const warned = passing.filter(({ warnings }) => warnings.length > 0);
  for (const quote of values.list ? new Set([...warned, ...partial]) : warned) printQuote(quote);

  const rate: Figure = {
    name: "% of passing quotes with a warning",
    value: (100 * warned.length) / passing.length,
    target: { atMost: 10 },
    detail: `${warned.length} of ${passing.length}`,
  };
  console.log(
    `${rows.length} quotes, ${passing.length} pass, ${partial.length} of those leave words out`,
  );
  console.log(figureLine(rate));
  return holds(rate);
});

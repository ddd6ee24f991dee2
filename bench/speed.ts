// npm run bench [-- --book FILE]: the quote check's speed, beside approx-string-match.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import search from "approx-string-match";
import { altered, bankOf, drawQuotes } from "@/bench/draw-quotes";
import { type Figure, figureLine, holds } from "@/bench/figures";
import { generateBook } from "@/bench/generate-book";
import { Random } from "@/bench/random";
import { runBenchmark } from "@/bench/run-benchmark";
import { peakMegabytes, type QuoteFiles, runQuotes, startNode } from "@/bench/run-quotes";
import { timeInTurns } from "@/bench/timing";
import { readBytes } from "@/lib/cli/files";
import { decodeText } from "@/lib/text/decode";
import { itemAt } from "@/lib/text/item-at";
import { squeezeSpaces } from "@/lib/text/words";

const BOOK_LENGTH = 1_200_000;
const QUOTES = 2000;
/** The peer would take most of a minute over all the quotes, so it is timed on one in this many. */
const PEER_SAMPLING = 20;
const QUOTES_OF_REPEATED_SENTENCE = 200;
const QUOTES_IN_SMALL_FILE = 8;

interface Workload {
  book: string;
  quotes: string[];
  random: Random;
  /** Saves a source under a file name, and a bank of the quotes beside it. */
  save: (name: string, source: string, quotes: string[]) => QuoteFiles;
}

const ms = (time: number): string => `${time.toFixed(0)} ms`;

/** Being fast counts for nothing unless the work was done. */
function workDone({ book, quotes, save }: Workload): Figure {
  const results = runQuotes(save("book.txt", book, quotes)).quotes;
  const passed = results.slice(0, QUOTES / 2).filter(({ status }) => status === "pass").length;
  const located = results.slice(QUOTES / 2).filter(({ nearest }) => nearest !== null).length;
  return {
    name: "% of quotes rightly passed or located",
    value: (100 * (passed + located)) / QUOTES,
    target: { atLeast: 99 },
    detail: `${passed} true quotes passed, ${located} altered ones located`,
  };
}

function againstPeer({ book, quotes, save }: Workload): Figure {
  const files = save("book.txt", book, quotes);
  const oneLine = squeezeSpaces(book);
  const sample = quotes.filter((_, index) => index % PEER_SAMPLING === 0);
  const peerFinds = (quote: string): unknown =>
    oneLine.includes(quote) || search(oneLine, quote, Math.floor(quote.length / 2));
  const [ours, peerOnSample] = timeInTurns(
    () => runQuotes(files),
    () => sample.map(peerFinds),
    5,
  );
  const peer = peerOnSample * PEER_SAMPLING;
  return {
    name: "times faster than approx-string-match",
    value: peer / ours,
    target: { atLeast: 60 },
    detail: `${ms(ours)} against ${ms(peer)}`,
  };
}

function memory({ book, quotes, save }: Workload): Figure {
  return {
    name: "peak memory in MB",
    value: peakMegabytes(save("book.txt", book, quotes)),
    target: { atMost: 300 },
    detail: "resident, whole process",
  };
}

function tenTimesTheText({ book, quotes, save }: Workload): Figure {
  const files = save("book.txt", book, quotes);
  const tenfold = save("tenfold.txt", book.repeat(10), quotes);
  return { name: "cost of ten times the text", target: { atMost: 8 }, ...growth(files, tenfold) };
}

function repeatedSentence({ book, quotes, random, save }: Workload): Figure {
  const sentence = itemAt(quotes, 0);
  const source = `${sentence}\n`.repeat(Math.ceil(book.length / (sentence.length + 1)));
  const bank = Array.from({ length: QUOTES_OF_REPEATED_SENTENCE }, (_, index) =>
    index % 2 === 0 ? sentence : altered(sentence, random),
  );
  return {
    name: "cost of ten times the text, one sentence repeated",
    target: { atMost: 10 },
    ...growth(save("repeats.txt", source, bank), save("more-repeats.txt", source.repeat(10), bank)),
  };
}

function growth(small: QuoteFiles, large: QuoteFiles): Pick<Figure, "value" | "detail"> {
  const [before, after] = timeInTurns(
    () => runQuotes(small),
    () => runQuotes(large),
    3,
  );
  return { value: after / before, detail: `${ms(after)} against ${ms(before)}` };
}

function smallFile({ quotes, save }: Workload): Figure {
  const sentences = quotes.slice(0, 3 * QUOTES_IN_SMALL_FILE);
  const source = `---\nid: notes\n---\n\n# Notes\n\nSome *short* notes.\n\n${sentences.join("\n\n")}\n`;
  const files = save("notes.md", source, sentences.slice(0, QUOTES_IN_SMALL_FILE));
  const [ours, node] = timeInTurns(() => runQuotes(files), startNode, 11);
  return {
    name: "one small Markdown file, against starting Node",
    value: ours / node,
    target: { atMost: 3 },
    detail: `${ms(ours)} against ${ms(node)}`,
  };
}

const MEASUREMENTS = [workDone, againstPeer, memory, tenTimesTheText, repeatedSentence, smallFile];

function measureIn(folder: string): boolean {
  const { values } = parseArgs({ options: { book: { type: "string" } } });
  const random = new Random(20_240_229);
  const book = values.book ? decodeText(readBytes(values.book)) : generateBook(BOOK_LENGTH, random);
  const quotes = drawQuotes(book, QUOTES, random);
  const save: Workload["save"] = (name, source, bank) => {
    const files = { source: join(folder, name), bank: join(folder, `${name}.distillate.md`) };
    writeFileSync(files.source, source);
    writeFileSync(files.bank, bankOf(bank));
    return files;
  };

  const size = `${(Buffer.byteLength(book) / 1e6).toFixed(1)} MB`;
  console.log(`${QUOTES} quotes, half altered, in ${values.book ?? "a generated book"} (${size})`);
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? "unknown"}`);
  let allHold = true;
  for (const measure of MEASUREMENTS) {
    const figure = measure({ book, quotes, random, save });
    console.log(figureLine(figure));
    allHold &&= holds(figure);
  }
  console.log(`Load average over the last minute: ${itemAt(loadavg(), 0).toFixed(1)}`);
  return allHold;
}

await runBenchmark(() => {
  const folder = mkdtempSync(join(tmpdir(), "quotegate-bench-"));
  try {
    return measureIn(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

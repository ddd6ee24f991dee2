// npm run bench:support-speed [-- --book FILE]: a thousand claims through `claims --evidence`.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { drawQuotes } from "@/bench/draw-quotes";
import { type Figure, figureLine, holds } from "@/bench/figures";
import { generateBook } from "@/bench/generate-book";
import { Random } from "@/bench/random";
import { runBenchmark } from "@/bench/run-benchmark";
import { PROGRAM } from "@/bench/run-quotes";
import { readBytes } from "@/lib/cli/files";
import { decodeText } from "@/lib/text/decode";
import { itemAt } from "@/lib/text/item-at";

const CLAIMS = 1000;
const MOST_SECONDS = 10;
const BOOK_LENGTH = 1_200_000;
const ARTICLES = 250;
const ARTICLE_LENGTH = 30_000;
/** One claim in this many is a quotation, which goes through the quote check. */
const QUOTING = 10;

/** On a busy machine, processor time says more than the clock does. */
const REPORT_USAGE = `--import=data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))`;

interface Outcome {
  claims: { support: number }[];
}

/** Times one whole process. Half of the claims are a source's sentences, and half are altered ones. */
function measure(name: string, sources: string[], folder: string, random: Random): Figure {
  const [claimsFile, sourcesFolder] = [join(folder, `${name}.json`), join(folder, name)];
  mkdirSync(sourcesFolder);
  const claims = sources
    .flatMap((source, at) => {
      writeFileSync(join(sourcesFolder, `S-${at}.txt`), source);
      return drawQuotes(source, CLAIMS / sources.length, random).map((text) => ({
        text,
        source_id: `S-${at}`,
      }));
    })
    .map(({ text, source_id }, at) => ({
      claim_id: `C${at}`,
      text: at % QUOTING === 0 ? `“${text}”` : text,
      source_id,
    }));
  writeFileSync(claimsFile, JSON.stringify(claims));

  // The data folder is empty, so no model is on.
  const args = [
    PROGRAM,
    "claims",
    claimsFile,
    sourcesFolder,
    "--evidence",
    "--json",
    "--data",
    folder,
  ];
  const start = performance.now();
  const child = spawnSync(process.execPath, [REPORT_USAGE, ...args], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const seconds = (performance.now() - start) / 1000;
  if (child.status !== 0) throw new Error(child.stderr);

  // Being fast counts for nothing unless the work was done.
  const found = (JSON.parse(child.stdout) as Outcome).claims.filter(({ support }) => support === 1);
  if (found.length < 0.49 * CLAIMS)
    throw new Error(`Only ${found.length} claims had full support.`);
  const { user, system } = JSON.parse(child.stderr) as NodeJS.CpuUsage;
  const megabytes = sources.reduce((sum, source) => sum + Buffer.byteLength(source), 0) / 1e6;
  return {
    name: `seconds for ${CLAIMS} claims against ${name}`,
    value: seconds,
    target: { atMost: MOST_SECONDS },
    detail: `${megabytes.toFixed(1)} MB, ${((user + system) / 1e6).toFixed(1)} s of processor time`,
  };
}

await runBenchmark(() => {
  const { values } = parseArgs({ options: { book: { type: "string" } } });
  const random = new Random(20_240_229);
  const book = values.book ? decodeText(readBytes(values.book)) : generateBook(BOOK_LENGTH, random);
  const articles = Array.from({ length: ARTICLES }, () => generateBook(ARTICLE_LENGTH, random));
  const folder = mkdtempSync(join(tmpdir(), "quotegate-bench-"));
  try {
    const figures = [
      measure("one book", [book], folder, random),
      measure(`${ARTICLES} articles`, articles, folder, random),
    ];
    console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? "unknown"}`);
    console.log(figures.map(figureLine).join("\n"));
    console.log(`Load average over the last minute: ${itemAt(loadavg(), 0).toFixed(1)}`);
    return figures.every(holds);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

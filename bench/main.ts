// npm run bench [-- PART... --book FILE]: every speed figure beside its target.
import { spawnSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { InputError } from "@/lib/text/input-error";
import { itemAt } from "@/lib/text/item-at";
import { ensureBuilt } from "@/scripts/support/build.mjs";
import { figureLine, holds, type Figure } from "./figures";
import { runBenchmark } from "./run-benchmark";

/** Each is loaded when it is wanted, since the quote check needs no web server and no browser. */
const LOAD_PARTS: Record<string, () => Promise<Figure[]>> = {
  drop: async () => (await import("./load/drop")).measureDrop(),
  keys: async () => (await import("./load/keys")).measureKeys(),
  reviewers: async () => (await import("./load/reviewers")).measureReviewers(),
  intake: async () => (await import("./load/reviewers")).measureIntake(),
  pages: async () => (await import("./load/pages")).measurePages("usual"),
  tenfold: async () => (await import("./load/pages")).measurePages("tenfold"),
};
const PARTS = ["quotes", ...Object.keys(LOAD_PARTS)];

function measureQuoteCheck(book: string | undefined): boolean {
  const command = ["--import", "tsx", "bench/speed.ts", ...(book ? ["--book", book] : [])];
  return spawnSync(process.execPath, command, { stdio: "inherit" }).status === 0;
}

async function measure(part: string, book: string | undefined): Promise<boolean> {
  console.log(`\n== ${part}`);
  const loadPart = LOAD_PARTS[part];
  if (!loadPart) return measureQuoteCheck(book);
  const figures = await loadPart();
  for (const figure of figures) console.log(figureLine(figure));
  console.log(`Load average over the last minute: ${itemAt(loadavg(), 0).toFixed(1)}`);
  return figures.every(holds);
}

await runBenchmark(async () => {
  const { values, positionals } = parseArgs({
    options: { book: { type: "string" } },
    allowPositionals: true,
  });
  const unknown = positionals.find((part) => !PARTS.includes(part));
  if (unknown)
    throw new InputError(`There is no part “${unknown}”. Name any of: ${PARTS.join(", ")}.`);
  const whenNoneIsNamed = values.book ? ["quotes"] : PARTS;
  const parts = positionals.length > 0 ? positionals : whenNoneIsNamed;

  if (parts.some((part) => part in LOAD_PARTS)) ensureBuilt();
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? "unknown"}`);
  let allHold = true;
  for (const part of parts) allHold = (await measure(part, values.book)) && allHold;
  return allHold;
});

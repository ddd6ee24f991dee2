// Receipts come from other people, and are read by a command and not by the server.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { secondsSince, type Drill } from "@/drills/support/drill";
import { runCommand, Server } from "@/drills/support/server";
import { batchFiles, setUpTeam, workThrough } from "@/drills/support/team";
import { deepEntries, manyEntries, oddZip, swelling } from "@/tests/support/odd-zips";
import { capMemory, judge } from "./capped";

type Entries = Parameters<typeof oddZip>[0];

const SWELLS = /^2 .*unpacks to far more/s;

const CHANGES: [name: string, words: RegExp, make: () => Entries][] = [
  ["whose manifest swells to 1 GB", SWELLS, () => ({ "receipt.json": swelling(1000) })],
  ["whose signature swells to 1 GB", SWELLS, () => ({ "receipt.sig": swelling(1000) })],
  ["whose report swells to 1 GB", SWELLS, () => ({ "report.html": swelling(1000) })],
  [
    "whose manifest is 90 MB of empty objects",
    /^1 .*receipt\.json/s,
    () => ({ "receipt.json": `[${"{},".repeat(30_000_000)}{}]` }),
  ],
  ["with a ../ path", /^1 .*\.\.\/a\.md was added/s, () => ({ "../a.md": "a" })],
  ["with paths 30,000 folders deep", /^2 .*1,000 characters/s, () => deepEntries(4, 30_000)],
  ["with 65,000 more files", /^2 .*more than/s, () => manyEntries(65_000)],
];

async function realReceipt(drill: Drill): Promise<Entries> {
  const server = await Server.start(drill);
  const team = await setUpTeam(server);
  const scopeId = await workThrough(team, batchFiles("A"));
  const zip = await team.coordinator.download("exportReceipt", { scopeId });
  await server.kill();
  return unzipSync(zip);
}

async function runCapped(args: string[], words: RegExp): Promise<string> {
  let peak = (): number => 0;
  const start = performance.now();
  const { exit, printed } = await runCommand(args, {}, (pid) => (peak = capMemory(pid)));
  const used = { seconds: secondsSince(start), megabytes: peak() };
  return judge({ words }, `${String(exit)} ${printed}`, used);
}

export async function verifyOddReceipts(drill: Drill): Promise<void> {
  const receipt = await realReceipt(drill);
  const save = (entries: Entries): string => {
    const file = path.join(drill.folder(), "odd.zip");
    writeFileSync(file, oddZip(entries));
    return file;
  };
  const sound = save(receipt);
  await drill.check("a sound receipt, zipped the same way, is intact", () =>
    runCapped(["verify", sound], /^0 .*intact/s),
  );
  for (const [name, words, make] of CHANGES) {
    await drill.check(`a receipt ${name}`, () =>
      runCapped(["verify", save({ ...receipt, ...make() })], words),
    );
  }
  await drill.check("a zip to compare with, that swells to 8 GB", () => {
    const against = save(manyEntries(8, swelling(1000)));
    return runCapped(["verify", sound, "--against", against], SWELLS);
  });
}

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { runCommand } from "@/tests/support/run-command";
import {
  configureModel,
  SCRIPTED_KEY,
  type Script,
  scriptedModel,
} from "@/tests/support/scripted-model";

const folder = mkdtempSync(join(tmpdir(), "quotegate-evidence-"));
const sources = mkdtempSync(join(folder, "sources-"));
const CLAIM = "Mulch saves water.";
const SAVES = "Mulch saves water in summer.";
writeFileSync(join(sources, "A.md"), `# Beds 🌱\n\n${SAVES}\n`);
writeFileSync(join(sources, "B.txt"), "A thick mulch of bark or straw saves much water.\n");

const QUOTE = { quote_text: SAVES, support_strength: "directly_supports", relevance_score: 0.9 };
const REPLY = {
  json: {
    aspects: ["saves water"],
    quotes: [{ id: "C1", backs_aspects: [1], ...QUOTE }],
    links: [],
  },
};

function written(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function evidence(...options: string[]): ReturnType<typeof runCommand> {
  return runCommand("evidence", CLAIM, sources, ...options);
}

async function useModel(script: Script): Promise<unknown[]> {
  const scripted = await scriptedModel(script);
  configureModel(scripted);
  return scripted.requests;
}

beforeEach(() => configureModel(null));
afterAll(() => rmSync(folder, { recursive: true }));

test("with no model, it says so, and its spans lie in what `text` prints", async () => {
  const { exit, stdout, stderr } = await evidence("--json");

  const json = JSON.parse(stdout);
  const quote = json.evidence_set.find(({ doc_id }: { doc_id: string }) => doc_id === "A");
  const text = Array.from((await runCommand("text", join(sources, "A.md"))).stdout);
  expect(text.slice(quote.span_start, quote.span_end).join("")).toBe(SAVES);
  expect(json).toMatchObject({ method: "words", human_review_flag: true });
  expect(stderr).toContain("warning: No model was used.");
  expect(exit).toBe(0);
});

test("with a model, it says where the text goes, keeps a trail and resumes from it", async () => {
  const requests = await useModel([REPLY]);
  const trail = written("trail.jsonl", '{"fingerprint":"cut off by a cra');

  const first = await evidence("--trail", trail);
  const second = await evidence("--trail", trail);

  expect(first.stdout).toBe(
    `Q1 directly supports, relevance 0.90, A, Beds 🌱 > paragraph 1\n  "${SAVES}"\n` +
      "quotes=1 dropped=0 verdict=sufficient review=no\n",
  );
  expect(first.stderr).toMatch(/Text is sent to scripted at http:.*, on this machine/);
  expect([second.stdout, requests.length]).toEqual([first.stdout, 1]);
  expect(readFileSync(trail, "utf8")).not.toContain(SCRIPTED_KEY);
});

test("nothing is sent with --no-model, or when the trail cannot be kept", async () => {
  const requests = await useModel([]);
  const notes = written("notes.txt", "My notes.\n");

  expect((await evidence("--no-model")).exit).toBe(0);
  expect((await evidence("--trail", notes)).stderr).toContain("not a trail");
  expect((await evidence("--trail", join(folder, "no/trail"))).stderr).toContain("not be written");
  expect([requests, readFileSync(notes, "utf8")]).toEqual([[], "My notes.\n"]);
});

test("a server that refuses the key is an error, with nothing on standard output", async () => {
  await useModel([{ status: 401 }]);
  expect(await evidence("--json")).toMatchObject({
    exit: 2,
    stdout: "",
    stderr: expect.stringContaining("quotegate: error: The model's server does not accept the key"),
  });
});

test("an invented quote in a file fails the command", async () => {
  const quotes = [SAVES, "Mulch ends drought."].map((quote_text) => ({
    ...QUOTE,
    quote_text,
    doc_id: "A",
  }));
  const file = written(
    "chat.txt",
    `\ufeffSure!\r\n\`\`\`json\r\n${JSON.stringify(quotes)}\r\n\`\`\``,
  );

  const { exit, stdout, stderr } = await evidence("--from", file);

  expect([exit, stdout.includes("drought")]).toEqual([1, false]);
  expect(stdout).toContain("quotes=1 dropped=1");
  expect(stderr).toContain('dropped: The model wrote "Mulch ends drought."');
});

test("insufficient evidence fails the command", async () => {
  const { exit, stdout } = await runCommand("evidence", "Penguins fly.", sources);
  expect([exit, stdout]).toEqual([
    1,
    "missing: Penguins fly\nquotes=0 dropped=0 verdict=insufficient review=yes\n",
  ]);
});

test.each(["A", "B"])("the list of tiers gives the one place to %s", async (id) => {
  const tiers = written("tiers.csv", `source_id,tier\n${id},1\n`);
  const { stdout } = await evidence("--max-quotes", "1", "--tiers", tiers, "--prefer-tier", "1");
  expect(stdout).toContain(`, ${id}, `);
});

test.each([
  [["--min-relevance", "60"], "--min-relevance must be a number from 0 to 1."],
  [["--max-quotes", "many"], "--max-quotes must be a whole number"],
  [["--prefer-after", "lately"], "--prefer-after must be a day"],
  [["--prefer-after", "2024-02-31"], "--prefer-after must be a day"],
  [["--prefer-tier", "2"], "--tiers FILE"],
  [["--from", join(sources, "B.txt")], "B.txt: This cannot be read as an evidence set."],
])("%j is refused", async (options, message) => {
  expect(await evidence(...options)).toMatchObject({
    exit: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

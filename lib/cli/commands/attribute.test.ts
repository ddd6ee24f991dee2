import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { runCommand } from "@/tests/support/run-command";
import { scriptedModel } from "@/tests/support/scripted-model";

const folder = mkdtempSync(join(tmpdir(), "attribute-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const TEXT =
  '⚓🚢 news. "The pier is safe," Okafor said.\n\nIt is thought that the steel was late.';
const article = write("article.txt", TEXT);
const quoting = (words: string): object => ({
  quotation_type: "verbatim",
  original_quote: words,
  attributed_to: "Okafor",
});

test("prints a line a claim, and says on standard error that rules found them", async () => {
  const { exit, stdout, stderr } = await runCommand("attribute", article);
  expect(stdout.split("\n")).toEqual([
    "ok claim-1 direct_quote by Okafor (paragraph 1): “The pier is safe”",
    "review claim-2 paraphrase by no known speaker (paragraph 2): the steel was late",
    "claims=2 direct_quote=1 paraphrase=1 mixed=0 review=1 rejected=0",
    "",
  ]);
  expect(stderr).toMatch(/as the source words it[^]*English[^]*review: claim-2/);
  expect(exit).toBe(0);
});

test("--json has the method's fields, with spans in code points", async () => {
  const speakers = write("speakers.csv", "id,name,role\nS1,Ines Okafor,Chair");
  const flags = [
    "--speakers",
    speakers,
    "--publication",
    "Harbour Post",
    "--date",
    "3 May 2026",
    "--high-risk",
  ];
  const output = JSON.parse((await runCommand("attribute", article, "--json", ...flags)).stdout);
  expect(output).toMatchObject({
    method: "rules",
    publication: { name: "Harbour Post", date: "2026-05-03" },
  });
  expect(output.claims).toMatchObject([
    {
      claim_id: "claim-1",
      claim_text: "The pier is safe",
      quotation_type: "direct_quote",
      original_wording: "The pier is safe",
      speaker: "Ines Okafor",
      speaker_role: "Chair",
      source_location: "paragraph 1",
      context_window: TEXT.replace("\n\n", " "),
      attribution_confidence: "explicit",
      attribution_evidence: "Okafor said",
      review: [{ code: "high-risk" }],
      next: ["quote_check"],
    },
    { original_wording: null, speaker: null, worded_by: "source", next: ["layer_1"] },
  ]);
  expect([...TEXT].slice(...output.claims[0].quoted_spans[0]).join("")).toBe("The pier is safe");
});

test("a text in which nobody speaks is an answer, and no error", async () => {
  const { exit, stdout } = await runCommand("attribute", write("plain.txt", "The pier is long."));
  expect([exit, stdout]).toEqual([
    0,
    "claims=0 direct_quote=0 paraphrase=0 mixed=0 review=0 rejected=0\n",
  ]);
});

test("--from verifies a file, and exits with 1 for a quote that fails", async () => {
  const from = write(
    "output.json",
    JSON.stringify({ claims: [quoting("The pier is safe"), quoting("We never sink")] }),
  );
  const { exit, stdout } = await runCommand("attribute", article, "--from", from);
  expect(stdout).toMatch(
    /^ok claim-1 .*\nfail the model's claim 2: “We never sink” is not in the source/,
  );
  expect(exit).toBe(1);
});

test("a configured model is used and its calls are kept, unless --no-model is given", async () => {
  const { environment, requests } = await scriptedModel([
    { json: { claims: [quoting("pier is safe")] } },
  ]);
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  const trail = join(folder, "trail.jsonl");

  expect(
    JSON.parse((await runCommand("attribute", article, "--json", "--no-model")).stdout).method,
  ).toBe("rules");
  expect(requests).toHaveLength(0);
  const { stdout } = await runCommand("attribute", article, "--json", "--trail", trail);
  expect(JSON.parse(stdout)).toMatchObject({
    method: "model",
    claims: [{ claim_text: "pier is safe" }],
  });
  expect(JSON.parse(readFileSync(trail, "utf8"))).toMatchObject({ attempt: 1, problems: [] });
});

test.each([
  [["--speakers", write("empty.csv", "")], "empty.csv: No speakers were found"],
  [["--from", write("cut.json", '{"claims": [')], "cut.json: The reply is not valid JSON"],
  [["--date", "03/05/2026"], "could be 2026-05-03 or 2026-03-05"],
])("%j is an input error", async (flags, message) => {
  expect(await runCommand("attribute", article, ...flags)).toEqual({
    exit: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

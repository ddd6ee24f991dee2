import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runCommand } from "@/tests/support/run-command";
import { configureModel, scriptedModel } from "@/tests/support/scripted-model";

const SOURCE = "examples/community-garden/sources/GARDEN-02.md";
const DRAFT = ["draft", SOURCE, "--objective", "Teach composting."];
const scratch = await mkdtemp(join(tmpdir(), "quotegate-draft-"));
afterAll(() => rm(scratch, { recursive: true }));

const NOTES = {
  findings: [],
  rules: [],
  relations: [],
  other_quotes: [{ quote: "A heap that smells sour is too wet." }, { quote: "Worms adore jazz." }],
  overview: {
    problem_and_context: "Heaps.",
    scope: "Bays.",
    critical_assessment: "Fair.",
    leads: [],
  },
};

test("the draft passes `quotes --strict`, and what was dropped is told apart", async () => {
  configureModel(await scriptedModel(() => ({ json: NOTES })));

  const { exit, stdout, stderr } = await runCommand(...DRAFT);

  expect([exit, stdout.includes("jazz")]).toEqual([0, false]);
  expect(stdout).toContain('source_id: "GARDEN-02"');
  expect(stderr).toContain('dropped: The model wrote "Worms adore jazz."');
  await writeFile(join(scratch, "draft.md"), stdout);
  const checked = await runCommand("quotes", SOURCE, join(scratch, "draft.md"), "--strict");
  expect(checked).toMatchObject({ exit: 0, stdout: expect.stringContaining("pass=1 fail=0") });
});

test("a draft that leaves a part unread is printed, and fails", async () => {
  const refusal = { text: "No.", ending: "refused" } as const;
  const script = [{ status: 413 }, refusal, ...Array(3).fill({ json: NOTES })];
  configureModel(await scriptedModel(script, { concurrency: 1 }));

  const { exit, stdout, stderr } = await runCommand(...DRAFT);

  expect([exit, stdout.includes("## Quote bank")]).toEqual([1, true]);
  expect(stderr).toContain("fail: The model gave no notes from");
});

test.each([
  ["seed.md", "\ufeff# Seed\r\n\r\n- Heaps rot.\r\n2. Worms help.\r\n"],
  ["seed.json", '["Heaps rot.", "Worms help."]'],
  ["seed.csv", "claim_id,text,source_id\nC1,Heaps rot.,\nC2,Worms help.,\n"],
])("the brief holds the concepts, and the claims of %s", async (name, content) => {
  const scripted = await scriptedModel(() => ({ json: NOTES }));
  configureModel(scripted);
  const [seed, concepts] = [join(scratch, name), join(scratch, "concepts.json")];
  await writeFile(seed, content);
  await writeFile(concepts, '[{"name": "heap"}]');

  await runCommand(...DRAFT, "--seed-claims", seed, "--concepts", concepts);

  expect(scripted.requests[0]!.data).toMatchObject({
    brief: {
      concepts: [{ name: "heap" }],
      seed_claims: [{ claim: "Heaps rot." }, { claim: "Worms help." }],
    },
  });
});

test("it needs an objective and a model", async () => {
  configureModel(null);
  expect((await runCommand("draft", SOURCE)).stderr).toContain("--objective");
  expect((await runCommand(...DRAFT)).stderr).toContain("Drafting needs a model");
});

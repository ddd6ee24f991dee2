import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, expect, test } from "vitest";
import { BOTH_SIDES, proposed } from "@/lib/pipelines/relations/testing";
import { relationsScript } from "@/tests/support/relations-model";
import { runCommand } from "@/tests/support/run-command";
import { configureModel, scriptedModel } from "@/tests/support/scripted-model";

const folder = mkdtempSync(join(tmpdir(), "quotegate-relations-"));
const pages = mkdtempSync(join(folder, "pages-"));
writeFileSync(join(pages, "A.md"), `---\nurl: https://a.example/\n---\n\n🌱 ${BOTH_SIDES}\n`);

function written(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const spec = written("spec.yaml", "relation: uses\nobject: Ledgerly\n");

async function useModel(): Promise<unknown[]> {
  const proposals = [proposed("Harbour Clinic", BOTH_SIDES)];
  const scripted = await scriptedModel(relationsScript({ proposals }));
  configureModel(scripted);
  return scripted.requests;
}

beforeEach(() => configureModel(null));
afterAll(() => rmSync(folder, { recursive: true }));

test("it lists each relationship with its quote and address, then the funnel", async () => {
  await useModel();
  const { exit, stdout, stderr } = await runCommand("relations", spec, pages);
  expect(stdout).toBe(`accepted Harbour Clinic uses Ledgerly, confidence 1.00
  https://a.example/: "${BOTH_SIDES}"
candidates=1 quote=1 form=1 referent=1 panel=1 confidence=1
relationships=1 accepted=1 review=0 rejected=0
`);
  expect(stderr).toContain("shows only that the page claimed it");
  expect(exit).toBe(0);
});

test("its JSON counts in code points, and a trail answers a second run", async () => {
  const requests = await useModel();
  const args = ["relations", spec, pages, "--json", "--trail", join(folder, "trail.jsonl")];
  await runCommand(...args);
  const [evidence] = JSON.parse((await runCommand(...args)).stdout).relationships[0].evidence;
  expect(evidence).toMatchObject({ url: "https://a.example/", quote: { span: [2, 46] } });
  expect(Date.parse(evidence.retrieved_at)).toBeGreaterThan(0);
  expect(requests).toHaveLength(6);
});

test("an estimate makes no call", async () => {
  const requests = await useModel();
  const { stdout } = await runCommand("relations", spec, pages, "--estimate");
  expect(stdout).toMatch(/^About 12 calls.*within the budget of 200/);
  expect(requests).toEqual([]);
});

test("with no model it needs candidates, and fails if all are rejected", async () => {
  const bare = await runCommand("relations", spec, pages);
  expect(bare).toMatchObject({ exit: 2, stdout: "", stderr: expect.stringContaining("--from") });

  const from = written("found.csv", "organization,quote\nElm Motors,Elm Motors chose it\n");
  const { exit, stdout } = await runCommand("relations", spec, pages, "--from", from);
  expect(stdout).toContain("rejected Elm Motors uses Ledgerly\n  quote-not-found:");
  expect(exit).toBe(1);
});

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { standInModel } from "@/tests/support/entailment";
import { runCommand } from "@/tests/support/run-command";

let data: string;

beforeEach(() => {
  data = mkdtempSync(path.join(tmpdir(), "quotegate-entailment-"));
  vi.stubEnv("QUOTEGATE_DATA", data);
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(data, { recursive: true });
});

const turnOn = (model: string) => runCommand("entailment", "on", "--model", model);

function checkClaim(text: string, source = "The ferry leaves the pier on time.") {
  const [claims, sources] = [path.join(data, "claims.json"), path.join(data, "sources")];
  mkdirSync(sources, { recursive: true });
  writeFileSync(path.join(sources, "S-1.txt"), source);
  writeFileSync(claims, JSON.stringify([{ claim_id: "C1", text, source_id: "S-1" }]));
  return runCommand("claims", claims, sources, "--evidence", "--json");
}

async function judged(text: string, source?: string) {
  return JSON.parse((await checkClaim(text, source)).stdout).claims[0];
}

test("the model changes the score and nothing else, until it is turned off", async () => {
  const [sound, unsound] = [
    "The ferry departs on time.",
    "The 🚢 ferry is never late at the pier.",
  ];
  const before = [await judged(sound), await judged(unsound)];
  expect(before[1].concerns).toMatchObject([{ words: "never", span: [15, 20], serious: false }]);

  expect(await turnOn(standInModel(data))).toMatchObject({ exit: 0 });
  expect((await runCommand("entailment", "status")).stdout).toContain("stand-in is on");
  expect((await judged(sound)).support).toBeGreaterThan(before[0].support);
  const doubted = await judged(unsound);
  expect(doubted.support).toBeLessThan(before[1].support);
  expect({ ...doubted, support: 0 }).toEqual({ ...before[1], support: 0 });

  expect((await runCommand("entailment", "off")).stdout).toContain("is off");
  expect(await judged(sound)).toEqual(before[0]);
});

test("evidence that is too long for the model is cut, and the claim is kept", async () => {
  await turnOn(standInModel(data));
  const source = `The ferry ${"and the tug ".repeat(400)}left.`;
  expect((await judged("The ferry left.", source)).support).toBeGreaterThan(0.3);
  expect((await judged("The ferry left, never.", source)).support).toBeLessThan(0.05);
});

test.each([
  [() => "no such folder", /neither a folder nor a model's name/],
  [() => data, /has neither onnx/],
  [() => standInModel(data, ["positive", "negative"]), /not an entailment model/],
  [() => standInModel(data, ["entailment", "contradiction"]), /cannot tell a plain consequence/],
  [() => standInModel(data) && "nobody/no-model", /could not be downloaded/],
])("a model that is no use is refused, and stays off (%#)", async (model, cause) => {
  expect(await turnOn(model())).toMatchObject({ exit: 2, stderr: expect.stringMatching(cause) });
  expect((await runCommand("entailment", "status")).stdout).toContain("is off");
});

test.each([
  ["stand-in/onnx/model.onnx", rmSync, /stand-in could not be loaded \(.*model\.onnx/],
  ["entailment/setting.json", (file: string) => writeFileSync(file, "{"), /cannot be read/],
])("damage to %s is an error that names the way out", async (file, damage, cause) => {
  await turnOn(standInModel(data));
  damage(path.join(data, file));
  const { exit, stderr } = await checkClaim("The ferry leaves.");
  expect(exit).toBe(2);
  expect(stderr).toMatch(cause);
  expect(stderr).toContain("quotegate entailment off");
  await runCommand("entailment", "off");
  expect(await checkClaim("The ferry leaves.")).toMatchObject({ exit: 0 });
});

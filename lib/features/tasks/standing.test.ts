import fc from "fast-check";
import { expect, test } from "vitest";
import type { Verdict } from "@/lib/platform/generated/enums";
import { settle, type DecisionFacts } from "./standing";

const RUNS = { seed: 13, numRuns: 300 };
const TASK = { cause: "present", fingerprint: "now" } as const;

function decision(id: string, changes: Partial<DecisionFacts>): DecisionFacts {
  const usual = { actorId: "lead", fingerprint: "now", isRuling: false, undoesId: null };
  return { id, verdict: "confirmed", ...usual, ...changes };
}

const actorId = fc.constantFrom("lead", "expert", "reviewer");
const answer = fc.constantFrom<Verdict>("confirmed", "failed");
const anything = fc.record({
  actorId,
  verdict: fc.oneof(answer, fc.constantFrom<Verdict>("skipped", "repaired")),
  fingerprint: fc.constantFrom("now", "earlier"),
  isRuling: fc.boolean(),
});

function historyOf(one: fc.Arbitrary<Partial<DecisionFacts>>, name = "first") {
  const numbered = (all: Partial<DecisionFacts>[]) =>
    all.map((changes, index) => decision(`${name} ${index}`, changes));
  return fc.array(one, { maxLength: 6 }).map(numbered);
}

const answers = (name?: string) => historyOf(fc.record({ actorId, verdict: answer }), name);

test("a task is done when everyone's last answer agrees, and disputed when they differ", () => {
  const property = fc.property(answers(), (history) => {
    const lastOfEach = Object.fromEntries(history.map((each) => [each.actorId, each.verdict]));
    const verdicts = [...new Set(Object.values(lastOfEach))];
    expect(settle(TASK, history)).toEqual({
      state: ["open", "done", "disputed"][verdicts.length],
      verdict: verdicts.length === 1 ? verdicts[0] : null,
    });
  });
  fc.assert(property, RUNS);
});

test("a ruling outranks the answers before it and after it", () => {
  const property = fc.property(answers(), answer, answers("later"), (before, verdict, after) => {
    const ruling = decision("ruling", { actorId: "coordinator", verdict, isRuling: true });
    expect(settle(TASK, [...before, ruling, ...after])).toEqual({ state: "done", verdict });
  });
  fc.assert(property, RUNS);
});

test("an undone decision counts as if it had never been made", () => {
  const cause = fc.constantFrom("present" as const, "mended" as const);
  const property = fc.property(historyOf(anything), fc.nat(), cause, (history, pick, cause) => {
    fc.pre(history.length > 0);
    const undone = history[pick % history.length]!;
    const undo = decision("undo", { verdict: "undone", undoesId: undone.id });
    const without = history.filter((each) => each !== undone);
    const task = { ...TASK, cause };
    expect(settle(task, [...history, undo])).toEqual(settle(task, without));
  });
  fc.assert(property, RUNS);
});

test("while its cause is there, no skip, repair or answer about other words closes a task", () => {
  const property = fc.property(historyOf(anything), (history) => {
    const idle = history.filter(({ fingerprint, verdict }) => {
      return fingerprint === "earlier" || verdict === "skipped" || verdict === "repaired";
    });
    expect(settle(TASK, idle)).toEqual({ state: "open", verdict: null });
  });
  fc.assert(property, RUNS);
});

test("a task whose cause is mended or gone waits for nobody", () => {
  const property = fc.property(historyOf(anything), (history) => {
    expect(settle({ ...TASK, cause: "gone" }, history).state).toBe("retired");
    expect(["done", "retired"]).toContain(settle({ ...TASK, cause: "mended" }, history).state);
  });
  fc.assert(property, RUNS);
});

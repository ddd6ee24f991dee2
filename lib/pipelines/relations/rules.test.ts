import { describe, expect, test } from "vitest";
import { describeEstimate, estimateCalls } from "./estimate";
import { type Evidence, mergeRelationships, pairKey } from "./merge";
import { nameKey } from "./names";
import { readSpec } from "./read-spec";
import { usesLedgerly } from "./testing";
import { precisionByThreshold } from "./thresholds";

describe("a spec", () => {
  test("takes from its template what it leaves out", () => {
    const spec = readSpec("relation: Uses\nobject: {name: Ledgerly, aliases: LDG}\npass_share: 1");
    expect(spec).toMatchObject({
      subject: { name: "", kind: "organisation" },
      object: { name: "Ledgerly", aliases: ["LDG"], kind: "product" },
      passShare: 1,
      votes: 5,
    });
    expect(spec.criteria).toHaveLength(5);
  });

  test("is read back from the JSON that a result holds", () => {
    const spec = usesLedgerly({ votes: 3 });
    expect(readSpec(JSON.stringify(spec))).toEqual(spec);
  });

  test.each([
    ["relation: supplies", /criteria must be a list of questions/],
    ["object: Ledgerly", /relation must be text/],
    ["relation: uses\nvoets: 3", /no setting "voets"/],
    ["relation: uses\nvotes: 0", /votes must be a whole number from 1 to 15/],
    ["relation: uses\nreview_below: 80", /review_below must be a number from 0 to 1/],
    ["relation: uses\ncriteria: [{question: Is it, pages: own}]", /applies to all pages/],
    ["relation: uses\nobject: a: b", /at line 2/],
    ["Who uses Ledgerly?", /must be YAML or JSON/],
  ])("%j is refused", (text, message) => {
    expect(() => readSpec(text)).toThrow(message);
  });
});

describe("merging", () => {
  test.each([
    ["St. Mary’s Hospital", "ST MARYS HOSPITAL, Inc.", true],
    ["The Birch & Alder Co.", "Birch and Alder", true],
    ["Nestlé S.A.", "Nestle", true],
    ["Health Link®", "HealthLink", true],
    ["Mercy Health", "Mercy Hospital", false],
    ["Studio 1", "Studio 2", false],
    ["C++", "C#", false],
    ["バス", "パス", false],
  ])("%s and %s are one name: %s", (first, second, isSame) => {
    expect(nameKey(first) === nameKey(second)).toBe(isSame);
  });

  test("the order of the sides counts unless the relation is symmetric", () => {
    const pairs = [
      { subject: "A", object: "B" },
      { subject: "B", object: "A" },
    ];
    const keys = (symmetric: boolean) => new Set(pairs.map((pair) => pairKey({ symmetric }, pair)));
    expect([keys(false).size, keys(true).size]).toEqual([2, 1]);
  });

  test("a relationship stands as well as its best evidence, and keeps the rest", () => {
    const base = { key: "birch", object: "Ledgerly" };
    const items: Evidence[] = [
      { ...base, key: "alder", subject: "Alder", status: "review", confidence: 0.6 },
      { ...base, subject: "BIRCH FOODS LTD", status: "rejected", confidence: 0.2 },
      { ...base, subject: "Birch Foods", status: "accepted", confidence: 0.8 },
    ];
    expect(mergeRelationships(items)).toMatchObject([
      { ...items[2], spellings: ["BIRCH FOODS LTD"], evidence: [items[2], items[1]] },
      items[0]!,
    ]);
  });
});

test("the estimate adds up, and says how it sits against the budget", () => {
  const spec = usesLedgerly();
  expect(describeEstimate(estimateCalls(spec, { pages: 25 }, 200))).toBe(
    "About 300 calls to the model: 25 to read the pages, 25 to reread a page and 250 votes on perhaps 50 candidates. " +
      "That is over the budget of 200 calls, so expect the run to stop once. Resuming it repeats no call.",
  );
  expect(
    estimateCalls({ votes: 3, resolveReferents: false }, { pages: 99, candidates: 10 }, 15),
  ).toMatchObject({
    calls: 15,
    stops: 0,
  });
});

test("each threshold is scored on people's decisions, leaving out those with no verdict", () => {
  const decided = [
    { confidence: 1, isTrue: true },
    { confidence: 2 / 3, isTrue: false },
    { confidence: 1 / 3, isTrue: true },
    { confidence: null, isTrue: true },
  ];
  expect(precisionByThreshold(decided, 3)).toEqual([
    { yesVotes: 3, accepted: 1, correct: 1, missed: 1, precision: 1 },
    { yesVotes: 2, accepted: 2, correct: 1, missed: 1, precision: 0.5 },
    { yesVotes: 1, accepted: 3, correct: 2, missed: 0, precision: 2 / 3 },
  ]);
  expect(precisionByThreshold([], 1)[0]?.precision).toBeNull();
});

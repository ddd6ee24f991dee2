// The rules hold whoever judged the quotes, so they are shown on output made elsewhere.
import { describe, expect, test } from "vitest";
import type { Constraints } from "./constraints";
import { sortableDate } from "./dates";
import type { EvidenceSet } from "./evidence-set";
import { readOutput } from "./outside/read-output";
import { verifyOutput } from "./outside/verify-output";
import { quotedIn, reviewCodes, sourcesOf } from "./testing";

const WATER = "Mulch keeps water in the soil.";
const WEEDS = "A layer of straw smothers weeds.";
const WORMS = "Worms thrive beneath wood chips.";
const FROST = "Covered roots survive hard frost.";
const LONG = "Trial plots under bark mulch used 40% less water through the dry summer months.";

type Row = [source: string, text: string, relevance: number, more?: object];

async function setOf(rows: Row[], constraints: Partial<Constraints> = {}): Promise<EvidenceSet> {
  const details = {
    OLD: { date: "March 2001", tier: 1 },
    NEW: { date: "2024-05-01", tier: 3 },
    PEER: { date: "1 May 2024", tier: 2 },
    UNDATED: {},
  };
  const written = Object.entries(details).map(([id, detail]) => {
    const own = rows.filter(([source]) => source === id).map(([, text]) => text);
    return [id, { ...detail, text: ["Notes.", ...own].join("\n\n") }];
  });
  const output = {
    evidence_set: rows.map(([doc_id, quote_text, relevance_score, more]) => ({
      doc_id,
      quote_text,
      relevance_score,
      support_strength: "directly_supports",
      ...more,
    })),
    coverage_assessment: { claim_aspects_covered: ["helps"], sufficiency_verdict: "sufficient" },
  };
  const sources = await sourcesOf(Object.fromEntries(written));
  const request = { claim: "Mulch helps a garden.", sources, constraints };
  return verifyOutput(request, readOutput(JSON.stringify(output)));
}

describe("ranking", () => {
  test("is by support, and then by relevance", async () => {
    const set = await setOf([
      ["OLD", WATER, 1, { support_strength: "provides_context" }],
      ["OLD", WEEDS, 0.9, { support_strength: "partially_supports" }],
      ["OLD", WORMS, 0.7],
      ["OLD", FROST, 0.8],
    ]);
    expect(quotedIn(set)).toEqual([FROST, WORMS, WEEDS, WATER]);
    expect(set.reviewReasons).toEqual([]);
  });

  test("breaks a tie by date, and then by tier", async () => {
    const set = await setOf([
      ["UNDATED", WATER, 0.8],
      ["OLD", WEEDS, 0.8],
      ["NEW", WORMS, 0.8],
      ["PEER", FROST, 0.8],
    ]);
    expect(quotedIn(set)).toEqual([FROST, WORMS, WEEDS, WATER]);
  });

  test.each([
    ["2024-5-1T10:00:00Z", "2024-05-01"],
    ["May 3rd, 2024", "2024-05-03"],
    ["June 2019", "2019-06-01"],
    ["2019-06", "2019-06-01"],
    ["2019", "2019-01-01"],
    ["2019-20", "2019-01-01"],
    ["03/04/2020", "2020-01-01"],
    ["n.d.", null],
  ])("reads the date %s as %s", (written, date) => {
    expect(sortableDate(written)).toBe(date);
  });
});

describe("places in the set", () => {
  const rows: Row[] = [
    ["NEW", WATER, 0.9],
    ["NEW", WEEDS, 0.8],
    ["OLD", WORMS, 0.7],
    ["PEER", FROST, 0.6],
  ];

  test.each<[string, Partial<Constraints>, string[]]>([
    ["need the least relevance", { minRelevance: 0.7 }, [WATER, WEEDS, WORMS]],
    [
      "go to each relevant source before a second goes to any",
      { maxQuotes: 3 },
      [WATER, WORMS, FROST],
    ],
    ["go to a preferred tier", { maxQuotes: 1, preferTier: 2 }, [WORMS]],
    ["go to a preferred date", { maxQuotes: 2, preferAfter: "2020-01-01" }, [WATER, FROST]],
    ["go to what meets both", { maxQuotes: 1, preferTier: 2, preferAfter: "2020-01-01" }, [FROST]],
  ])("%s", async (_, constraints, quoted) => {
    expect(quotedIn(await setOf(rows, constraints))).toEqual(quoted);
  });

  test("that a backing quote loses leave the verdict partial", async () => {
    expect((await setOf(rows)).coverage.verdict).toBe("sufficient");
    expect((await setOf(rows, { maxQuotes: 3 })).coverage.verdict).toBe("partial");
  });

  test("are ten unless told", async () => {
    const many = Array.from({ length: 12 }, (_, at): Row => [
      "OLD",
      `Bed ${at} stayed moist.`,
      0.8,
    ]);
    expect((await setOf(many)).entries).toHaveLength(10);
  });

  test("go to no contradiction, which is flagged however low it scores", async () => {
    const set = await setOf([
      ["OLD", WATER, 0.9],
      ["NEW", "Mulch harms a garden.", 0.1, { support_strength: "contradicts" }],
    ]);
    expect(quotedIn(set)).toEqual([WATER]);
    expect(set.contradictions).toMatchObject([{ sourceId: "NEW", text: "Mulch harms a garden." }]);
    expect(reviewCodes(set)).toEqual(["not-sufficient", "contradicted"]);
  });

  test("stay empty, and the verdict is insufficient, when nothing is relevant enough", async () => {
    expect(await setOf([["OLD", WATER, 0.59]])).toMatchObject({
      entries: [],
      coverage: { covered: [], missing: ["helps"], verdict: "insufficient" },
    });
  });
});

describe("duplicates", () => {
  const fuller = LONG.replace("plots", "plots in Kent");
  const alike: Row[] = [
    ["OLD", LONG, 0.9],
    ["NEW", fuller, 0.8],
  ];

  test("give way to the most specific, and are listed under it", async () => {
    const set = await setOf(alike);
    expect(set.entries).toMatchObject([
      { quotes: [{ id: "Q1", text: fuller }], duplicates: [{ text: LONG, keptId: "Q1" }] },
    ]);
    expect(set.summary).toEqual({ found: 2, afterDeduplication: 1, clusters: 1 });
    expect(set.log.duplicateRate).toBe(0.5);
    expect(set.reviewReasons).toEqual([]);
  });

  test("are those above the similarity that is set", async () => {
    expect((await setOf(alike, { similarity: 0.99 })).entries).toHaveLength(2);
  });

  test("may be worded differently, if the model says so, and along a chain", async () => {
    const set = await setOf([
      ["OLD", WATER, 0.7],
      ["NEW", "Soil under a cover dries out far more slowly.", 0.9, { is_near_duplicate_of: 1 }],
      ["PEER", "Covered ground stays damp.", 0.9, { is_near_duplicate_of: 2 }],
    ]);
    expect(quotedIn(set)).toEqual([WATER]);
    expect(reviewCodes(set)).toEqual(["many-duplicates"]);
  });

  test.each([LONG.replace("40", "14"), LONG.replace("used", "never used")])(
    "are never quotes that disagree, whatever the model says: %s",
    async (other) => {
      const set = await setOf([
        ["OLD", LONG, 0.9],
        ["NEW", other, 0.8, { is_near_duplicate_of: 1 }],
      ]);
      expect(quotedIn(set)).toEqual([LONG, other]);
    },
  );

  test("are not quotes that complete each other, which merge only across sources", async () => {
    const merged = { deduplication_note: "merged_from_quotes_1_and_2_and_3" };
    const set = await setOf([
      ["OLD", WATER, 0.9, merged],
      ["NEW", WEEDS, 0.7, merged],
      ["OLD", WORMS, 0.8, merged],
    ]);
    const entries = set.entries.map(({ quotes }) => quotes.map(({ text }) => text));
    expect(entries).toEqual([[WATER, WEEDS], [WORMS]]);
  });
});

test.each<[Partial<Constraints>, number, string[]]>([
  [{ minRelevance: 0.3 }, 0.5, []],
  [{ minRelevance: 0.3 }, 0.49, ["low-relevance"]],
  [{ highRisk: true }, 1, ["high-risk"]],
])("with %j, a relevance of %d is reviewed for %j", async (constraints, relevance, codes) => {
  expect(reviewCodes(await setOf([["OLD", WATER, relevance]], constraints))).toEqual(codes);
});

import { describe, expect, test } from "vitest";
import { type ScriptedRequest, scriptedModel, type Turn } from "@/tests/support/scripted-model";
import { sha256 } from "@/lib/text/hash";
import { gatherEvidence } from "./gather-evidence";
import { quotedIn, reviewCodes, sourcesOf } from "./testing";
import { windowsOf } from "./windows";

const CLAIM = "Mulched beds used 40% less water, and grew fewer weeds.";
const WATER = "In the trial, mulched beds used 40% less water.";
const WEEDS = "Mulched beds grew fewer weeds than bare ones.";
const sources = await sourcesOf({
  A: `${WATER} The shed was painted green.`,
  B: `${WEEDS} Water comes from the roof.`,
  C: WATER,
});
const request = { claim: CLAIM, sources };

interface Candidate {
  id: string;
  doc_id: string;
  text: string;
}

function candidatesIn({ data }: ScriptedRequest): Candidate[] {
  return (data as { candidates: Candidate[] }).candidates;
}

interface Judged {
  repeats?: string;
  complements?: string;
  [field: string]: unknown;
}

/** A reply that gives each candidate for which `judge` returns something. */
function replying(judge: (candidate: Candidate, all: Candidate[]) => Judged | false) {
  return (asked: ScriptedRequest): Turn => {
    const quotes = candidatesIn(asked).flatMap((candidate, _, all) => {
      const judged = judge(candidate, all);
      const plain = {
        id: candidate.id,
        quote_text: candidate.text,
        support_strength: "partially_supports",
        relevance_score: 0.9,
        backs_aspects: [candidate.text === WEEDS ? 2 : 1],
      };
      return judged ? [{ ...plain, ...judged }] : [];
    });
    const links = quotes.flatMap(({ id, repeats, complements }) => {
      const link = { id, relation: repeats ? "repeats" : "complements", rationale: "" };
      return (repeats ?? complements) ? [{ ...link, other_id: repeats ?? complements }] : [];
    });
    return { json: { aspects: ["less water", "fewer weeds"], quotes, links } };
  };
}

const faithfully = replying(({ text }) => text.includes("beds") && {});

describe("with no model", () => {
  test("the set is chosen by shared words, says so, and is never sufficient", async () => {
    const set = await gatherEvidence(request, null);

    expect(quotedIn(set).sort()).toEqual([WATER, WEEDS]);
    expect(set).toMatchObject({
      method: "words",
      warnings: [{ code: "no-model" }],
      coverage: { missing: [], verdict: "partial" },
      summary: { found: 3, afterDeduplication: 2 },
    });
  });

  test("a clause that no quote has is missing", async () => {
    const claim = "Mulched beds used 40% less water, and won a county prize.";
    const { coverage } = await gatherEvidence({ claim, sources }, null);
    expect(coverage.missing).toEqual(["won a county prize"]);
  });

  test.each(["Mulched beds used 60% less water.", "Mulched beds never grew fewer weeds."])(
    "a sentence that all but repeats %j is flagged and left out",
    async (claim) => {
      const set = await gatherEvidence({ claim, sources }, null);
      expect(set.contradictions).not.toEqual([]);
      expect(quotedIn(set)).not.toContain(set.contradictions[0]!.text);
    },
  );

  test("one shared word is no evidence", async () => {
    const set = await gatherEvidence({ claim: "Mars once had liquid water.", sources }, null);
    expect(set).toMatchObject({ entries: [], coverage: { verdict: "insufficient" } });
  });

  test("a long source leaves room for a short one", async () => {
    const long = Array.from({ length: 40 }, (_, at) => `${CLAIM} See plot ${at}.`).join("\n\n");
    const constraints = { candidates: 5, minRelevance: 0.45 };
    const two = await sourcesOf({ LONG: long, SHORT: WEEDS });
    const set = await gatherEvidence({ claim: CLAIM, sources: two, constraints }, null);
    expect(quotedIn(set)).toContain(WEEDS);
  });

  test.each([
    [{ claim: CLAIM, sources: sources.slice(0, 1) }, "at least two sources"],
    [{ claim: " ? ", sources }, "no words"],
    [{ claim: CLAIM.repeat(40), sources }, "one statement at a time"],
  ])("bad input is refused", async (bad, message) => {
    await expect(gatherEvidence(bad, null)).rejects.toThrow(message);
  });
});

describe("with a model", () => {
  test("a faithful reply gives a sufficient set, and its log", async () => {
    const { startRun, requests } = await scriptedModel(faithfully);

    const set = await gatherEvidence(request, startRun());

    expect(set).toMatchObject({
      method: "model",
      model: "scripted",
      coverage: { covered: ["less water", "fewer weeds"], missing: [], verdict: "sufficient" },
      reviewReasons: [],
      log: { claimHash: sha256(CLAIM), inputQuotes: 4, outputQuotes: 2, duplicateRate: 1 / 3 },
    });
    expect(requests[0]!.body.response_format?.json_schema?.strict).toBe(true);
    expect(JSON.stringify(requests[0]!.body)).not.toContain("painted green");
  });

  test.each([
    ["was altered", "Mulched beds grew no weeds at all."],
    ["is in a source, but was no candidate", "The shed was painted green."],
  ])("a quote that %s is dropped, with the aspect that it backed", async (_, quote_text) => {
    const { startRun } = await scriptedModel(
      replying(({ text }) => (text === WEEDS ? { quote_text } : text === WATER && {})),
    );

    const set = await gatherEvidence(request, startRun());

    expect(quotedIn(set)).toEqual([WATER]);
    expect(set.coverage).toMatchObject({ missing: ["fewer weeds"], verdict: "partial" });
    expect(set.log).toMatchObject({ repairs: 0, groundingFailures: [{ modelText: quote_text }] });
  });

  test("part of a candidate gets our span, even under a wrong id", async () => {
    const part = { id: "C99", quote_text: "grew fewer weeds" };
    const { startRun } = await scriptedModel(replying(({ text }) => text === WEEDS && part));

    const { entries } = await gatherEvidence(request, startRun());

    expect(entries[0]!.quotes).toMatchObject([{ sourceId: "B", span: [13, 29] }]);
  });

  test("a number that no quote gives is missing, whatever the model says", async () => {
    const { startRun } = await scriptedModel(faithfully);
    const claim = CLAIM.replace("40", "45");

    const { coverage } = await gatherEvidence({ claim, sources }, startRun());

    expect(coverage).toMatchObject({ missing: ["the number 45"], verdict: "partial" });
  });

  test("aspects that are not the claim's cannot make a set sufficient", async () => {
    const { startRun } = await scriptedModel((asked) => {
      const { json } = faithfully(asked) as { json: object };
      return { json: { ...json, aspects: ["C1", "C2"] } };
    });

    const { coverage } = await gatherEvidence(request, startRun());

    expect(coverage.verdict).toBe("partial");
    expect(coverage.covered).toContain("grew fewer weeds");
  });

  test("a serious concern about the claim sends a sufficient set to review", async () => {
    const { startRun } = await scriptedModel(faithfully);
    const claim = 'Mulched beds grew fewer weeds, which was "a miracle for us all".';

    const set = await gatherEvidence({ claim, sources }, startRun());

    expect([set.coverage.verdict, reviewCodes(set)]).toEqual(["sufficient", ["warned"]]);
  });

  test("quotes that complete each other share an entry", async () => {
    const { startRun } = await scriptedModel(
      replying(({ text, doc_id }, all) => {
        const complements = all.find((each) => each.doc_id === "A")!.id;
        return text === WEEDS ? { complements } : doc_id === "A" && {};
      }),
    );

    const { entries } = await gatherEvidence(request, startRun());

    expect(entries.map(({ quotes }) => quotes.length)).toEqual([2]);
  });

  test.each<[string, Parameters<typeof replying>[0]]>([
    ["relevance_score", () => ({ relevance_score: 8 })],
    ["only 1 to 2", () => ({ backs_aspects: [3] })],
    ["must name two ids", ({ id }) => id === "C1" && { repeats: "C2" }],
    ["in a circle", ({ id }) => ({ repeats: id === "C1" ? "C2" : "C1" })],
  ])("a reply is sent back for repair: %s", async (problem, judge) => {
    const { startRun, requests } = await scriptedModel((asked, index) =>
      index === 0 ? replying(judge)(asked) : faithfully(asked),
    );

    const set = await gatherEvidence(request, startRun());

    expect(requests[1]!.messages[3]!.content).toContain(problem);
    expect(set).toMatchObject({ coverage: { verdict: "sufficient" }, log: { repairs: 1 } });
  });

  test("two bad replies give the deterministic set, with a warning", async () => {
    const { startRun, requests } = await scriptedModel(() => ({ text: "Mulch is great!" }));

    const set = await gatherEvidence(request, startRun());

    expect(requests).toHaveLength(2);
    expect(set.entries).toEqual((await gatherEvidence(request, null)).entries);
    expect(set).toMatchObject({ method: "words", warnings: [{ code: "model-failed" }] });
    expect(reviewCodes(set)).toEqual(["not-sufficient", "warned"]);
  });

  test("nothing is sent when the search finds nothing", async () => {
    const { startRun, requests } = await scriptedModel([]);
    const set = await gatherEvidence({ claim: "Penguins fly.", sources }, startRun());
    expect([set.coverage.verdict, requests]).toEqual(["insufficient", []]);
  });
});

describe("past 20 candidates", async () => {
  const plots = Array.from({ length: 25 }, (_, at) => `Plot ${at + 100} needs some water.`);
  const many = await sourcesOf({ A: WATER, B: WEEDS, C: plots.join(" ") });
  const large = { claim: CLAIM, sources: many };
  const LAST = plots.at(-1)!;

  test("windows hold 10 to 15, overlap, and miss nothing", () => {
    expect(windowsOf([...Array(20).keys()])).toHaveLength(1);
    for (let count = 21; count <= 200; count += 1) {
      const windows = windowsOf([...Array(count).keys()]);
      expect(new Set(windows.flat()).size).toBe(count);
      expect(windows.filter(({ length }) => length < 10 || length > 15)).toEqual([]);
      expect(windows.slice(1).every(([first], at) => windows[at]!.includes(first!))).toBe(true);
    }
  });

  test("a last pass finds the duplicates across windows, and the coverage", async () => {
    const { startRun, requests } = await scriptedModel(
      replying(({ text }, all) => {
        const kept = all.find((each) => each.text === WEEDS)?.id;
        return text === LAST ? { repeats: kept } : text.includes("beds") && {};
      }),
    );

    const set = await gatherEvidence(large, startRun());

    expect(requests.map((asked) => candidatesIn(asked).length)).toEqual([15, 15, 3]);
    expect(set.entries.flatMap(({ duplicates }) => duplicates)).toMatchObject([{ text: LAST }]);
    expect(set.coverage.verdict).toBe("sufficient");
  });

  test("a sentence in two windows is not its own duplicate", async () => {
    const { startRun } = await scriptedModel(replying(() => ({})));
    const { summary } = await gatherEvidence(large, startRun());
    expect(summary).toEqual({ found: 27, afterDeduplication: 27, clusters: 0 });
  });

  test.each([
    ["a window", (all: Candidate[]) => all.some(({ text }) => text === LAST), "judge 12 of 27"],
    ["the last pass", (all: Candidate[]) => all.length === 2, "compare the best"],
  ])("the rest stands when %s fails", async (_, fails, warning) => {
    const { startRun } = await scriptedModel((asked) =>
      fails(candidatesIn(asked)) ? { text: "No.", ending: "refused" } : faithfully(asked),
    );

    const set = await gatherEvidence(large, startRun());

    expect(quotedIn(set).sort()).toEqual([WATER, WEEDS]);
    expect(set.warnings).toMatchObject([{ message: expect.stringContaining(warning) }]);
    expect(set.coverage.verdict).toBe("partial");
  });
});

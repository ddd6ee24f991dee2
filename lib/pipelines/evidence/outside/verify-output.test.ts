import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { EvidenceSet } from "../evidence-set";
import { quotedIn, reviewCodes, sourcesOf } from "../testing";
import { evidenceJson } from "../to-json";
import { readOutput } from "./read-output";
import { verifyOutput } from "./verify-output";

const CLAIM = "Mulch saves water.";
const TRIAL = "Mulched beds’ plants had daily water, and used 40% less.";
const SHADE = "Straw shades the soil.";
const sources = await sourcesOf({
  A: `🌱 ${TRIAL} ${SHADE}\n\n${"Filler goes here. ".repeat(30)}\n\n${SHADE}`,
  B: "Bark lasts two seasons. It is not true that mulch breeds slugs.",
});

function verify(output: unknown): EvidenceSet {
  return verifyOutput({ claim: CLAIM, sources }, readOutput(JSON.stringify(output)));
}

function quote(quote_text: string, more: object = {}): object {
  const judged = { relevance_score: 0.9, support_strength: "directly_supports" };
  return { quote_text, doc_id: "A", ...judged, ...more };
}

describe("grounding", () => {
  test.each([
    ["other typography", TRIAL.replace("’", "'")],
    ["quotation marks", `"${TRIAL}"`],
    ["words left out", "Mulched beds' plants [...] used 40% less."],
    ["words put in", "Mulched beds' plants had [much] daily water, and used 40% less."],
  ])("stores the source's own words for a quote with %s", (_, text) => {
    expect(quotedIn(verify([quote(text, { span_start: 7, span_end: 9 })]))).toEqual([TRIAL]);
  });

  test.each([
    TRIAL.replace("40", "60"),
    "Mulch halves the water bill.",
    "daily water",
    "",
    "[Mulch saves water]",
    "Mulched beds' plants ... used 40% less.",
  ])("drops and logs %j, and the set is no longer sufficient", (text) => {
    const set = verify({
      evidence_set: [quote(text), quote(SHADE)],
      coverage_assessment: { sufficiency_verdict: "Sufficient" },
    });
    expect(quotedIn(set)).toEqual([SHADE]);
    expect(set.log.groundingFailures).toMatchObject([{ modelText: text, named: "A" }]);
    expect(reviewCodes(set)).toEqual(["not-sufficient", "ungrounded"]);
  });

  test("never lets an altered quote through", () => {
    const words = TRIAL.split(" ");
    const edit = fc.tuple(
      fc.nat(words.length),
      fc.nat(2),
      fc.constantFrom("[…]", "[x]", "no", "4", ""),
    );
    const property = fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const altered = [...words];
      for (const [at, count, word] of edits) altered.splice(at, count, word);
      const set = verify([quote(altered.join(" "))]);
      expect(quotedIn(set).length + set.log.groundingFailures.length).toBe(1);
      for (const text of quotedIn(set)) expect(TRIAL).toContain(text);
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });

  test("uses a model's offset only to choose between true places", () => {
    const { text } = sources[0]!.document;
    const startFor = (span_start: number): number =>
      verify([quote(SHADE, { span_start })]).entries[0]!.quotes[0]!.span[0];
    expect([startFor(3), startFor(9000)]).toEqual([text.indexOf(SHADE), text.lastIndexOf(SHADE)]);
  });

  test("credits the source that has the words, with a warning", () => {
    const set = verify([quote("Bark lasts two seasons.")]);
    expect(set.entries[0]!.quotes[0]!.sourceId).toBe("B");
    expect(set.warnings[0]!.message).toContain('names "A", but its words are in B');
  });

  test("sends a quote that drops its negation to review", () => {
    const set = verify([quote("mulch breeds slugs", { doc_id: "b.pdf" })]);
    expect(reviewCodes(set)).toEqual(["not-sufficient", "may-mislead"]);
  });

  test("takes a merged entry's text apart, and keeps each true part", () => {
    const text = `${SHADE} Bark lasts two seasons. [...] Gravel lasts for ever.`;
    const set = verify([quote(text, { deduplication_note: "merged_from_quotes_A_and_B" })]);
    expect(set.entries).toMatchObject([{ quotes: [{ sourceId: "A" }, { sourceId: "B" }] }]);
    expect(set.log.groundingFailures).toMatchObject([{ modelText: "Gravel lasts for ever." }]);
  });
});

describe("the file", () => {
  test("may use the second set of field names", () => {
    const fields = { source_document_id: "A", source_span: [0, 5], is_near_duplicate_of: null };
    const set = verify({
      ranked_quotes: [
        { ...fields, id: "x", quote_text: TRIAL, relevance_score: "0.9" },
        { ...fields, id: "y", quote_text: SHADE, relevance_score: 0.8, is_near_duplicate_of: "x" },
      ],
    });
    expect(set.entries).toMatchObject([
      { quotes: [{ text: TRIAL, strength: null }], duplicates: [{ text: SHADE }] },
    ]);
    expect(set.warnings[0]!.message).toContain("no support_strength");
  });

  test("earns a warning for another claim, and for a reference to nothing", () => {
    const note = { deduplication_note: "near_duplicate_of_quote_id_9" };
    const { warnings } = verify({ claim: "Slugs bite.", evidence_set: [quote(SHADE, note)] });
    expect(warnings.map(({ message }) => message)).toEqual([
      expect.stringContaining('duplicate of "9"'),
      expect.stringContaining("another claim"),
    ]);
  });

  test.each([
    ['{"evidence_set": [{"quote_text": "a', "not valid JSON"],
    ['{"quotes": []}', "evidence_set: must be a list of quotes"],
    [JSON.stringify([quote(SHADE, { relevance_score: 7 })]), "[0].relevance_score: must be"],
    [JSON.stringify([quote(SHADE, { doc_id: undefined })]), "[0].doc_id: must"],
  ])("is refused with its fault: %s", (text, fault) => {
    expect(() => readOutput(text)).toThrow(fault);
  });

  test("may be our own output, whose spans are in code points", () => {
    const set = verify([
      quote(TRIAL, { deduplication_note: "merged_from_quotes_1_and_2" }),
      quote("Bark lasts two seasons.", { doc_id: "B" }),
      quote(SHADE, { is_near_duplicate_of: 1 }),
      quote("Filler goes here.", { support_strength: "contradicts" }),
    ]);
    const json = evidenceJson(set, sources);

    expect(json).toHaveProperty("evidence_set.0.span_start", 2);
    expect(json).toHaveProperty(
      "evidence_set.0.deduplication_note",
      "merged_from_quotes_Q1_and_Q2",
    );
    expect(json).toHaveProperty("evidence_set.0.duplicates.0.kept_doc_id", "A");
    const again = verify(json);
    expect(again.entries.map(({ quotes }) => quotes)).toEqual(
      set.entries.map(({ quotes }) => quotes),
    );
    expect([again.contradictions, again.summary]).toEqual([set.contradictions, set.summary]);
  });
});

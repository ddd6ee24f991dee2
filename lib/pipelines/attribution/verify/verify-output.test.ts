import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { AttributionResult } from "@/lib/pipelines/attribution/result";
import { type SourceOptions, sourceOf, speaker } from "@/lib/pipelines/attribution/testing";
import { readProposals } from "@/lib/pipelines/attribution/verify/proposal";
import { verifyOutput } from "@/lib/pipelines/attribution/verify/verify-output";

const SAID =
  "The new pier will carry 40 boats through the whole of the winter season without any repairs";
const ARTICLE = `“${SAID},” Ines Okafor, the harbour master, said. “If the steel arrives, we open in June.”

Ben Cole said the ferry company had lost a great deal of money. He called the delay "a public disgrace".

"We waited," Cole said, "and nobody came to see us."

The town has had a pier since 1900. Mara Lind painted it.`;
const TRANSCRIPT =
  "OKAFOR: We open in June. That is certain.\n\nCOLE: We lost money. That is certain.\n\nOKAFOR: I know.";

async function verify(
  claims: unknown[],
  text = ARTICLE,
  options?: SourceOptions,
): Promise<AttributionResult> {
  return verifyOutput(await sourceOf(text, options), readProposals(JSON.stringify({ claims })));
}

async function faultsOf(claim: unknown, text?: string, options?: SourceOptions): Promise<string[]> {
  const { claims, rejected } = await verify([claim], text, options);
  expect(claims).toEqual([]);
  return rejected.flatMap(({ faults }) => faults.map(({ code }) => code));
}

const quote = (words: string, who: string | null = "Ines Okafor"): object => ({
  quotation_type: "direct_quote",
  claim_text: words,
  original_wording: words,
  speaker: who,
});
const paraphrase = (text: string, who = "Ben Cole"): object => ({
  quotation_type: "paraphrase",
  claim_text: text,
  speaker: who,
});
const mixed = (text: string, words: string): object => ({
  ...paraphrase(text),
  quotation_type: "mixed",
  original_wording: words,
});

test("both sets of field names give the same claims", async () => {
  const first = await verify([quote(SAID), paraphrase("The ferry firm lost much money.")]);
  const second = await verify([
    { quotation_type: "verbatim", original_quote: SAID, attributed_to: "Okafor" },
    {
      quotation_type: "Paraphrased",
      claim_text: "The ferry firm lost much money.",
      attributed_to: "Cole",
    },
  ]);
  expect(second).toEqual(first);
  expect(first.claims).toMatchObject([
    { text: SAID, speaker: "Ines Okafor", role: "the harbour master", similarity: 1, review: [] },
    {
      type: "paraphrase",
      wordedBy: "model",
      location: "paragraph 2",
      originalWording: null,
      review: [],
    },
  ]);
});

test.each([
  { claim_text: "The pier is new." },
  { ...quote(SAID), quotation_type: "quote-ish" },
  "words",
  null,
])("%j has no type", async (claim) => {
  expect(await faultsOf(claim)).toEqual(["no-type"]);
});

describe("a direct quote", () => {
  test("is the source's words, whatever the model's claim_text says", async () => {
    const { claims } = await verify([
      { ...quote(`"${SAID.toLowerCase()}."`), claim_text: "It will sink." },
    ]);
    expect(claims).toMatchObject([{ text: SAID, originalWording: SAID, wordedBy: "source" }]);
  });

  test("below 0.95 is kept as the source has it, and goes to review", async () => {
    const [claim] = (await verify([quote(SAID.replace("carry", "accommodate"))])).claims;
    expect(claim).toMatchObject({ text: SAID, review: [{ code: "near-match" }] });
    expect(claim!.similarity).toBeGreaterThanOrEqual(0.85);
  });

  test("with a changed number goes to review, though it scores over 0.95", async () => {
    const [claim] = (await verify([quote(SAID.replace("40", "60"))])).claims;
    expect(claim).toMatchObject({ text: SAID, review: [{ code: "meaning-changed" }] });
    expect(claim!.similarity).toBeGreaterThan(0.95);
  });

  test.each([
    "Our harbour is the finest in the land",
    "The new pier can hold 40 boats during all of the winter without mending",
  ])("that is invented or below 0.85 fails: %s", async (words) => {
    expect(await faultsOf(quote(words))).toEqual(["not-found"]);
  });

  test("fails if the words are the reporter's, though they are in the source", async () => {
    expect(
      await faultsOf(quote("the ferry company had lost a great deal of money", "Ben Cole")),
    ).toEqual(["not-spoken"]);
  });

  test("that the rules have no cue for is kept, with its speaker in doubt", async () => {
    const { claims } = await verify([quote("Nie wieder")], "„Nie wieder“, sagte Ines Okafor.");
    expect(claims).toMatchObject([
      { text: "Nie wieder", speaker: "Ines Okafor", confidence: "ambiguous" },
    ]);
  });

  test("with no wording fails", async () => {
    expect(await faultsOf({ ...quote(SAID), original_wording: null })).toEqual(["no-text"]);
  });

  test.each([
    '"We waited," Cole said, "and nobody came to see us."',
    "We waited ... and nobody came to see us",
    "We waited, and nobody came to see us.",
  ])("that crosses its tag keeps only the speech: %s", async (words) => {
    expect((await verify([quote(words, "Cole")])).claims).toMatchObject([
      { text: "We waited [...] and nobody came to see us.", review: [] },
    ]);
  });

  test("gets back the words that a bracket replaced", async () => {
    const { claims } = await verify([quote("The new pier will [never] carry 40 boats")]);
    expect(claims[0]!.text).toBe("The new pier will carry 40 boats");
  });

  test("stripped of its condition is warned about", async () => {
    const [claim] = (await verify([quote("we open in June")])).claims;
    expect(claim!.warnings.map(({ code }) => code)).toEqual(["condition-left-out"]);
  });

  test("holds only quoted words of the source, however the model mangles it", async () => {
    const source = await sourceOf(ARTICLE);
    const words = ARTICLE.split(/\s+/);
    const speech = [
      SAID,
      "If the steel arrives, we open in June.",
      "a public disgrace",
      "We waited",
      "and nobody came to see us.",
    ];
    const edit = fc.tuple(
      fc.nat(20),
      fc.nat(2),
      fc.constantFrom("", "not", "600", "...", "[sic]", '"'),
    );
    let kept = 0;
    fc.assert(
      fc.property(
        fc.nat(words.length - 1),
        fc.integer({ min: 1, max: 20 }),
        fc.array(edit, { maxLength: 2 }),
        (start, length, edits) => {
          const mangled = words.slice(start, start + length);
          for (const [at, removed, added] of edits) mangled.splice(at, removed, added);
          const proposals = readProposals(JSON.stringify([quote(mangled.join(" "), null)]));
          for (const { text } of verifyOutput(source, proposals).claims) {
            kept += 1;
            for (const part of text.split(" [...] ")) {
              expect(speech.some((said) => said.includes(part))).toBe(true);
            }
          }
        },
      ),
      { seed: 5, numRuns: 400 },
    );
    expect(kept).toBeGreaterThan(20);
  });
});

describe("a paraphrase", () => {
  test("may copy five words in a row, and not six, whatever their case and commas", async () => {
    expect((await verify([paraphrase("Ferries lost a great deal of cash.")])).claims).toHaveLength(
      1,
    );
    expect(await faultsOf(paraphrase("Ferries Lost a great, deal of money."))).toEqual([
      "copied-run",
    ]);
  });

  test("may put in quotation marks only what the source quotes", async () => {
    expect((await verify([paraphrase('The delay was a "disgrace".')])).claims).toHaveLength(1);
    expect(await faultsOf(paraphrase('The ferry firm "had lost" much.'))).toEqual(["not-found"]);
    expect(await faultsOf(paraphrase('The ferry firm was "utterly ruined".'))).toEqual([
      "not-found",
    ]);
  });

  test("that shares nothing with the source fails, and one that shares little goes to review", async () => {
    expect(await faultsOf(paraphrase("Bananas ripen quickly."))).toEqual(["no-passage"]);
    const [claim] = (await verify([paraphrase("Bananas ripen quickly aboard every ferry.")]))
      .claims;
    expect(claim!.review.map(({ code }) => code)).toEqual(["weak-anchor"]);
  });
});

describe("a mixed claim", () => {
  test("keeps the model's frame round the source's own words", async () => {
    const { claims } = await verify([
      mixed('The wait was "A Public Disgrace".', "a public disgrace"),
    ]);
    expect(claims).toMatchObject([
      { text: 'The wait was "a public disgrace".', originalWording: "a public disgrace" },
    ]);
  });

  test("fails for a quotation in its text that a true original_wording would cover up", async () => {
    expect(await faultsOf(mixed('The wait was "criminal".', "a public disgrace"))).toEqual([
      "not-found",
    ]);
  });

  test("may not copy outside its quotation", async () => {
    expect(
      await faultsOf(mixed('The ferry company had lost a great deal, "a public disgrace".', "")),
    ).toEqual(["copied-run"]);
  });
});

test.each([
  ["mixed", "We can probably afford two more staff.", "We can afford two more staff.", "probably"],
  ["mixed", "We can probably afford two more staff.", "Two more staff may be affordable.", null],
  ["paraphrase", "We will not hire more staff.", "More staff will be hired.", "not"],
  ["paraphrase", "We will not hire more staff.", "Cole ruled out hiring more staff.", null],
])("a %s of “%s” as “%s” is reviewed for the loss of: %s", async (type, said, text, lost) => {
  const claim = type === "mixed" ? mixed(text, said) : paraphrase(text);
  const { claims } = await verify(
    [{ ...claim, speaker: "COLE" }],
    `${TRANSCRIPT}\n\nCOLE: ${said}`,
  );
  const reasons = claims[0]!.review.filter(({ code }) => code === "meaning-changed");
  expect(reasons).toMatchObject(lost ? [{ message: expect.stringContaining(`“${lost}”`) }] : []);
});

describe("the speaker", () => {
  test("must be in the source, or in the map if there is one", async () => {
    expect(await faultsOf(quote(SAID, "Tom Reed"))).toEqual(["unknown-speaker"]);
    const speakers = [speaker("S1", "Ines Okafor")];
    expect(await faultsOf(quote(SAID, "Mara Lind"), ARTICLE, { speakers })).toEqual([
      "unknown-speaker",
    ]);
    expect((await verify([quote(SAID, "S1")], ARTICLE, { speakers })).claims).toMatchObject([
      { speaker: "Ines Okafor", speakerId: "S1", review: [] },
    ]);
  });

  test.each([
    [null, "The model names no speaker, but the source points to Ines Okafor."],
    ["Ben Cole", "The source seems to give these words to Ines Okafor."],
    ["Mara Lind", "The source seems to give these words to Ines Okafor."],
  ])("%s, against the source's cue, goes to review", async (who, message) => {
    const [claim] = (await verify([{ ...quote(SAID, who), attribution_confidence: "explicit" }]))
      .claims;
    expect(claim).toMatchObject({
      confidence: "ambiguous",
      review: [{ code: "ambiguous", message }],
    });
  });

  test("of whom the model is unsure goes to review", async () => {
    const [claim] = (await verify([{ ...quote(SAID), attribution_confidence: "ambiguous" }]))
      .claims;
    expect(claim!.review.map(({ code }) => code)).toEqual(["ambiguous"]);
  });

  test("cannot contradict a transcript's label, or be two people", async () => {
    expect(await faultsOf(quote("We lost money", "Okafor"), TRANSCRIPT)).toEqual(["wrong-speaker"]);
    expect(
      await faultsOf(quote("We open in June [...] We lost money", "Okafor"), TRANSCRIPT),
    ).toEqual(["wrong-speaker"]);
  });

  test("decides between two turns with the same words", async () => {
    const { claims } = await verify([quote("That is certain.", "Cole")], TRANSCRIPT);
    expect(claims).toMatchObject([{ speaker: "COLE", location: "paragraph 2" }]);
  });
});

test("a claim that the model repeats counts once", async () => {
  expect((await verify([quote(SAID), quote(SAID)])).claims).toHaveLength(1);
});

test("output is read from a code fence, and a file with no claims is refused", () => {
  expect(readProposals('Here you are:\n```json\n[{"claim_id": "C7"}]\n```')).toMatchObject([
    { id: "C7" },
  ]);
  expect(() => readProposals('{"claims": []}')).toThrow("no claims to verify");
  expect(() => readProposals('{"claims": [{"claim_id"')).toThrow("not valid JSON");
});

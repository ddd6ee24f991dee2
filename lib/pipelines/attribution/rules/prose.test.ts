import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { claimsOf, inBrief, sourceOf, speaker } from "@/lib/pipelines/attribution/testing";
import { attributeByRules } from "@/lib/pipelines/attribution/attribute-by-rules";

const briefly = async (text: string, fileName?: string): Promise<string[]> =>
  (await claimsOf(text, { fileName })).map(inBrief);

describe("a quotation with its cue", () => {
  test.each([
    '"The pier is safe," Ines Okafor said.',
    '"The pier is safe", said Ines Okafor.',
    "“The pier is safe,” Ines Okafor, the harbour master, told reporters on Monday.",
    "'The pier is safe,' said the harbour master, Ines Okafor.",
    "«The pier is safe», according to Ines Okafor.",
    'Ines Okafor said, "The pier is safe".',
    'Ines Okafor said," The pier is safe".',
    'Asked about the storm, Dr. Ines Okafor replied: "The pier is safe".',
    'As Ines Okafor put it, "The pier is safe".',
    'Ines Okafor is quoted as saying "The pier is safe".',
    'Said Ines Okafor: "The pier is safe".',
    'Ines Okafor said in a statement:\n\n"The pier is safe"',
    "Ines Okafor wrote:\n\n> The pier is safe",
    "> The pier is safe\n\n— Ines Okafor, harbour master",
    '"The pier is safe" - Ines Okafor',
  ])("%s", async (text) => {
    expect(await briefly(text)).toEqual([
      "direct_quote | Ines Okafor | explicit | The pier is safe",
    ]);
  });

  test.each([
    ['"The pier," Ben Cole said, "is safe."', "The pier [...] is safe."],
    ['"Is it safe?" Ben Cole asked.', "Is it safe?"],
    ["'The fishers' union isn't wrong,' Ben Cole said.", "The fishers' union isn't wrong"],
    ['"She said "never" to me," Ben Cole said.', 'She said "never" to me'],
    ['The 6" pipe burst. "We will mend it," Ben Cole said.', "We will mend it"],
  ])("%s", async (text, words) => {
    expect(await briefly(text)).toEqual([`direct_quote | Ben Cole | explicit | ${words}`]);
  });
});

describe("a reported clause is given as the source words it", () => {
  test.each([
    "Ben Cole said the pier needs work.",
    "Ben Cole has also argued that the pier needs work.",
    "Ben Cole told the council on Monday that the pier needs work.",
    "Ben Cole told Reuters the pier needs work.",
    "Ben Cole, 54, who runs the ferry, said yesterday the pier needs work.",
    "In an interview with the BBC, Senator Ben Cole, a Democrat, said the pier needs work.",
    "Minister of Transport Ben Cole believes the pier needs work.",
    "Lead author Dr. Ben Cole of Leeds University explained the pier needs work.",
    "Ben Cole (Labour) went on to say the pier needs work.",
    "According to Ben Cole, the pier needs work.",
    "According to Ben Cole the pier needs work.",
    "the pier needs work, according to Ben Cole, an engineer.",
    "the pier needs work, Ben Cole said in a statement.",
    "the pier needs work, said Ben Cole.",
  ])("%s", async (text) => {
    expect(await briefly(text)).toEqual(["paraphrase | Ben Cole | explicit | the pier needs work"]);
  });

  test.each([
    [
      "Police confirmed at least twelve people died.",
      "paraphrase | Police | explicit | at least twelve people died",
    ],
    [
      "Ben Cole has denied that he knew.",
      "paraphrase | Ben Cole | explicit | has denied that he knew",
    ],
    [
      "The fire is believed to have spread.",
      "paraphrase | nobody | ambiguous | The fire is believed to have spread",
    ],
    [
      "Ben Cole was told that the pier was shut.",
      "paraphrase | nobody | ambiguous | the pier was shut",
    ],
    [
      "The union voiced concern that jobs would go.",
      "paraphrase | The union | implied | jobs would go",
    ],
    [
      "The union dismissed claims that jobs would go.",
      "paraphrase | nobody | ambiguous | jobs would go",
    ],
    [
      "Ben Cole said nobody was hurt (so far).",
      "paraphrase | Ben Cole | explicit | nobody was hurt (so far)",
    ],
    [
      'Ben Cole called the delay "a disgrace".',
      'mixed | Ben Cole | explicit | called the delay "a disgrace"',
    ],
    [
      'Ben Cole never said "the pier is safe".',
      "direct_quote | Ben Cole | ambiguous | the pier is safe",
    ],
    [
      "The pier at dawn in May. Photo: Ben Cole.",
      "paraphrase | Ben Cole | ambiguous | The pier at dawn in May",
    ],
  ])("%s", async (text, claim) => {
    expect(await briefly(text)).toEqual([claim]);
  });
});

test.each([
  "Ben Cole did not say whether the pier would open.",
  "Ben Cole declined to confirm that the pier would open.",
  "Nobody said the pier would open.",
  "The council announced plans for a new pier.",
  "The report on the United States fleet was published in May.",
  "Old scripts assume that the flag is set.",
  '"Harbour Works and Coastal Defence Report." 2019.',
  "Scientists hope to find water on the moon.",
  "I think the pier is a fine place. Note that it shuts at six.",
  'She starred in a film called "The Long Pier and the Deep Sea".',
  "```\nBen Cole said the pier was shut.\n```",
])("nobody is reported in: %s", async (text) => {
  expect(await briefly(text)).toEqual([]);
});

test("two speakers in one sentence get a claim each", async () => {
  expect(
    await briefly("Critics argue the toll is too high, while supporters say it is fair."),
  ).toEqual([
    "paraphrase | Critics | explicit | the toll is too high",
    "paraphrase | supporters | explicit | it is fair",
  ]);
});

test("words at second hand belong to the first speaker, and say who passed them on", async () => {
  const [claim] = await claimsOf('According to the BBC, Ben Cole said "the pier is safe".');
  expect(claim).toMatchObject({ speaker: "Ben Cole", reportedBy: "the BBC", type: "direct_quote" });
});

describe("who is meant", () => {
  const INTRODUCED = "Ines Okafor, the harbour master, opened the pier.";

  test("a surname and a pronoun get the full name and the role", async () => {
    const claims = await claimsOf(
      `${INTRODUCED} Okafor said it was late. "It cost a lot," she said. "We paid."`,
    );
    expect(claims.map(({ speaker, confidence }) => [speaker, confidence])).toEqual([
      ["Ines Okafor", "explicit"],
      ["Ines Okafor", "implied"],
      ["Ines Okafor", "implied"],
    ]);
    expect(claims.map(({ role }) => role)).toEqual(Array(3).fill("the harbour master"));
  });

  test("whoever was “she” is not taken for “he”", async () => {
    const claims = await claimsOf(`${INTRODUCED} She said it was late. He said it was early.`);
    expect(claims.map((claim) => claim.speaker)).toEqual(["Ines Okafor", null]);
  });

  test("a pronoun that fits a speaker and a newcomer goes to review", async () => {
    const claims = await claimsOf(
      "Ben Cole said it was late. Tom Reed sat down. He said it was not.",
    );
    expect(claims[1]!.review[0]!.message).toBe("“He” could also be Ben Cole.");
  });

  test("a surname that two people share goes to review", async () => {
    const [claim] = await claimsOf("Ines Okafor met Ben Okafor. Okafor said the pier was safe.");
    expect(claim).toMatchObject({ speaker: "Okafor", confidence: "ambiguous" });
    expect(claim!.review[0]!.message).toBe("The name fits Ben Okafor and Ines Okafor.");
  });

  test("a quotation that runs over paragraphs keeps its speaker, and a closed one may not", async () => {
    const text = 'Ben Cole said, "We built it.\n\n"We paid for it."\n\n"Nobody asked for it."';
    expect((await claimsOf(text)).map(({ confidence }) => confidence)).toEqual([
      "explicit",
      "implied",
      "ambiguous",
    ]);
  });

  test("a quotation that a page break cut is still a quotation after it", async () => {
    expect(await briefly('Ben Cole said, "We built it and\n\nwe paid for it."', "a.txt")).toEqual([
      "direct_quote | Ben Cole | explicit | We built it and",
      "direct_quote | Ben Cole | implied | we paid for it.",
    ]);
  });

  test("no speaker is invented", async () => {
    expect(await briefly('Ben Cole sat down.\n\n# Next\n\n"The pier is safe for now."')).toEqual([
      "direct_quote | nobody | ambiguous | The pier is safe for now.",
    ]);
  });

  test("the speaker map gives the name, role and id, and anyone outside it goes to review", async () => {
    const speakers = [speaker("S1", "Ines Okafor", "Harbour master")];
    const claims = await claimsOf("Ms Okafor said it was safe. Ben Cole said it was not.", {
      speakers,
    });
    expect(claims).toMatchObject([
      { speaker: "Ines Okafor", speakerId: "S1", role: "Harbour master", review: [] },
      { speaker: "Ben Cole", speakerId: null, review: [{ code: "unlisted" }] },
    ]);
  });

  test("the publication's name stands for “this newspaper”", async () => {
    const publication = { name: "The Harbour Post" };
    const [claim] = await claimsOf("This newspaper reported that the pier was shut.", {
      publication,
    });
    expect(claim!.speaker).toBe("The Harbour Post");
  });
});

test("a high risk sends every claim to review", async () => {
  const [claim] = await claimsOf('"It is safe," Ben Cole said.', { risk: "high" });
  expect(claim!.review.map(({ code }) => code)).toEqual(["high-risk"]);
});

test("a condition that stands outside the quotation marks is warned about", async () => {
  const [claim] = await claimsOf('"We will sign", Ben Cole said, if the price is right.');
  expect(claim!.warnings.map(({ code }) => code)).toEqual(["condition-left-out"]);
});

test("a long quotation is divided between sentences, and none of it is lost", async () => {
  const words = Array.from({ length: 30 }, (_, at) => `Berth ${at} is open again.`).join(" ");
  const claims = await claimsOf(`Ben Cole said, "${words}"`);
  expect(claims).toHaveLength(3);
  expect(claims.map(({ text }) => text).join(" ")).toBe(words);
});

test("in any jumble of cues and marks, quoted spans lie in their claim, and that in its context", async () => {
  const piece = fc.constantFrom(
    ...`"|“|”|'|,|.|:|;|?|(|)|—|\n|\n\n|> |said|told|called|denied|according to|that|Ben Cole|Okafor:|she|the pier|was shut|and|who|not|adding|reports|Photo:|on Monday|😀|是`.split(
      "|",
    ),
  );
  const jumble = fc.array(fc.tuple(piece, fc.constantFrom(" ", " ", "")), { maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(jumble, fc.constantFrom("a.md", "a.txt"), async (pieces, fileName) => {
      const source = await sourceOf(`${pieces.flat().join("")}\n\nEnd`, { fileName });
      for (const { spans, quoted, context, text, type } of attributeByRules(source).claims) {
        expect(text).not.toBe("");
        expect(quoted.length === 0).toBe(type === "paraphrase");
        for (const [start, end] of quoted) {
          expect(spans.some((span) => span[0] <= start && start < end && end <= span[1])).toBe(
            true,
          );
        }
        expect(context[0] <= spans[0]![0] && spans.at(-1)![1] <= context[1]).toBe(true);
      }
    }),
    { seed: 5, numRuns: 500 },
  );
});

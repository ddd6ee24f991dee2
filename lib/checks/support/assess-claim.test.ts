import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDocument } from "@/lib/documents/read-document";
import { assessClaim } from "./assess-claim";
import { DEFAULT_SUPPORT_THRESHOLD } from "./assessment";

const read = (text: string) => readDocument("a.md", Buffer.from(text));

const harbour = await read(`---
author: Ines Valdera
date: 2021-03-01
---

# The harbour

The ferry carried 1,200 passengers over the strait. Fares rose by 30 percent last winter.
The new pier weighs 11 tonnes and took twelve weeks to build.

Dogs are not allowed in the upper saloon. Bicycles are carried on the lower deck.
The night boat usually waits for the last train. Every lifeboat is tested weekly.

Many sailors believe that whistling raises the wind. The Northern Lights Board paints the beacon.
The captain called the crossing the roughest of her long career. Dredging cost 2.5 million pounds.

Gulls follow a doomed ship. This is a myth. Think of the pilot as a guide to local currents.
`);

const assess = (claim: string) => assessClaim(claim, [harbour]);

describe("the evidence", () => {
  test("covers each part of a claim, though one part has many sentences", async () => {
    const aboutFerry = ["left", "rolled", "docked", "waited", "turned", "slowed"].map(
      (verb) => `The old island car ferry ${verb}.`,
    );
    const filler = Array.from({ length: 20 }, (_, at) => `Buoy ${at} is red.`);
    const source = await read([...aboutFerry, ...filler, "It was scrapped."].join("\n\n"));
    const { passages } = assessClaim("The old island car ferry was scrapped.", [source]);
    expect(passages).toHaveLength(5);
    expect(passages.map(({ text }) => text)).toContain("It was scrapped.");
  });

  test("shows a repeated sentence once, with its source and place", async () => {
    const source = await read("# Log\n\nThe tide turned.\n\nThe tide turned.");
    expect(assessClaim("The tide turned.", [harbour, source]).passages).toEqual([
      { documentIndex: 1, span: [5, 21], text: "The tide turned.", location: "Log > paragraph 1" },
    ]);
  });

  test("from a transcript with no full stops is short enough to read", async () => {
    const source = await read(
      `${"and so on ".repeat(900)}the tide turned ${"and so on ".repeat(900)}`,
    );
    const [best] = assessClaim("The tide turned.", [source]).passages;
    expect(best?.text).toContain("tide");
    expect(best?.text.length).toBeLessThan(600);
  });

  test("is empty, with no concern, when nothing is cited", () => {
    expect(assessClaim("All 9 ships sank.", [])).toEqual({
      passages: [],
      support: 0,
      concerns: [],
    });
  });
});

test("support falls from the source's own words to words that it lacks", () => {
  const scores = [
    "Bicycles are carried on the lower deck.",
    "The lower deck is where bicycles travel.",
    "Bicycles are carried on the lower deck of the Aurora.",
    "The lower fares pleased anglers, hikers and most farmers.",
    "Volcanoes erupt.",
  ].map((claim) => 100 * assess(claim).support);
  expect(scores[0]).toBe(100);
  for (const score of scores.slice(1, 3)) {
    expect(score).toBeGreaterThan(DEFAULT_SUPPORT_THRESHOLD);
    expect(score).toBeLessThan(100);
  }
  expect(scores[3]).toBeLessThan(DEFAULT_SUPPORT_THRESHOLD);
  expect(scores[4]).toBe(0);
});

describe("concerns", () => {
  test.each([
    ["Fares rose by 40 percent.", "number", "40", /says “40” where the evidence says “30”/],
    ["Fares rose by 11% after the new pier.", "number", "11%", /where the evidence says “30”/],
    ["The pier took twenty-two weeks.", "number", "twenty-two", /evidence says “twelve”/],
    ["Dredging cost 2.5 billion.", "number", "2.5 billion", /No cited source has/],
    ["The pier was built in 1987.", "number", "1987", /No cited source has “1987”/],
    ["The beacon is painted by Trinity House.", "name", "Trinity House", /No cited source/],
    ["The night boat always waits for the last train.", "absolute", "always", /says “usually”/],
    ["Bicycles aren’t carried on the lower deck.", "negation", "aren’t", /evidence says “Bicycles/],
    [
      "Dogs are allowed in the upper saloon",
      "negation",
      "Dogs are allowed in the upper saloon",
      /not allowed/,
    ],
    ["Gulls follow a doomed ship", "negation", "Gulls follow a doomed ship", /as a belief/],
    ["Whistling raises the wind", "negation", "Whistling raises the wind", /as a belief/],
    [
      "It was “the roughest of her short career.”",
      "quotation",
      "the roughest of her short career",
      /nearest are “the roughest of her long career”/,
    ],
    ["She said 'we won't sail again' on deck.", "quotation", "we won't sail again", /quoted words/],
  ])("%j is serious", (claim, kind, words, message) => {
    expect(assess(claim).concerns).toMatchObject([
      { kind, words, message: expect.stringMatching(message), isSerious: true },
    ]);
  });

  test.each([
    ["The ferry carried passengers to Norway.", "name", "Norway"],
    ["Moreau et al. found that fares rose.", "name", "Moreau"],
    ["Fares rose in October.", "number", "October"],
    ["Fares rose, as step 7 shows.", "number", "7"],
    ["In 2021, fares rose.", "number", "2021"],
    ["Ines Valdera wrote that fares rose.", "name", "Ines Valdera"],
    ["All bicycles are carried on the lower deck.", "absolute", "All"],
    ['The captain had a "sea change".', "quotation", "sea change"],
    ['The captain wrote "Tales of Rough Water".', "quotation", "Tales of Rough Water"],
  ])("%j is only pointed out", (claim, kind, words) => {
    expect(assess(claim).concerns).toMatchObject([{ kind, words, isSerious: false }]);
  });

  test.each([
    "The pier took 12 weeks to build.",
    "The ferry carried twelve hundred passengers.",
    "The ferry carried 1 200 passengers.",
    "Dredging cost £2,500,000.",
    "Dredging cost about 2.4 million pounds.",
    "1. Fares rose by 30% [SRC-001] (SRC-007) [4].",
    "One of the piers is new.",
    "The NLB paints the beacon.",
    "Fares: Increasing fares rose last winter.",
    "All lifeboats are tested weekly.",
    "The night boat does not always wait.",
    "Dogs aren't allowed in the upper saloon.",
    "Sailors believe that whistling raises the wind.",
    "The pilot is a guide to local currents.",
    "Whistling does not raise the wind.",
    'She called the crossing "The roughest ... long career," later.',
    "The captain's boats' fares rose, says `log \"no such words here\"`.",
  ])("%j has none", (claim) => {
    expect(assess(claim).concerns).toEqual([]);
  });

  test("a quotation may come from any of the cited sources", async () => {
    const other = await read("The mate said that we will never sail again.");
    expect(assessClaim('He said "we will never sail".', [harbour, other]).concerns).toEqual([]);
  });

  test("absence is not serious when a cited source is a scan", () => {
    const scan = { ...harbour, text: "", blocks: [] };
    expect(assessClaim("The pier was built in 1987.", [harbour, scan]).concerns).toMatchObject([
      { words: "1987", isSerious: false },
    ]);
  });
});

describe("a change in place", () => {
  const CARE = `Give each seedling 2 litres of water a week. Weed the beds 3 times a day.
The trial ran for twelve weeks. Dissolve 5 mg in the can. The shed is locked daily. Feed 3 rows.`;
  const assessCare = async (claim: string) => assessClaim(claim, [await read(CARE)]);

  test.each([
    ["Give each seedling 2 litres of water a day.", "a day", "a week"],
    ["Give each seedling 2 litres of water daily.", "daily", "a week"],
    ["Give each seedling 2 gallons of water a week.", "2 gallons", "2 litres"],
    ["It was a 12-month trial.", "12-month", "twelve weeks"],
    ["Dissolve 5g in the can.", "5g", "5 mg"],
    ["The shed is locked every month.", "every month", "daily"],
    ["Give each seedling 3 litres of water a week.", "3", "2"],
  ])("%j is serious, and costs support", async (claim, words, theirs) => {
    const { concerns, support } = await assessCare(claim);
    const message = `The claim says “${words}” where the evidence says “${theirs}”.`;
    expect(concerns).toMatchObject([{ kind: "number", message, isSerious: true }]);
    expect(support).toBeLessThanOrEqual(0.75);
  });

  test.each([
    "Give each seedling 2 liters of water weekly.",
    "Dissolve 5 milligrams in the can.",
    "The shed is locked each day.",
    "Give each seedling 2 litres of water per week, and weed the beds 3 times a day.",
  ])("%j is none", async (claim) => {
    expect((await assessCare(claim)).concerns).toEqual([]);
  });

  test("costs support though every word of the claim is somewhere in the evidence", async () => {
    const source = await read("The act was signed on October 28, 1998. It was amended in 1999.");
    const wrong = assessClaim("The act was signed on October 28, 1999.", [source]);
    expect(wrong.concerns).toMatchObject([{ words: "1999", isSerious: true }]);
    expect(wrong.support).toBeLessThanOrEqual(0.75);
  });
});

test("a word that a line end breaks is found and shown whole, and a compound keeps its hyphen", async () => {
  const text = "The pas-\nsengers made a long-\nterm plan.\n\nA long-term berth is dear.";
  const source = await readDocument("a.txt", Buffer.from(text));
  const { passages, support } = assessClaim("The passengers made a long-term plan.", [source]);
  expect(passages[0]).toMatchObject({
    span: [0, 40],
    text: "The passengers made a long-term plan.",
  });
  expect(support).toBe(1);
});

test("any claim gets a score from 0 to 1, and concerns at their own words", () => {
  const pieces = [
    ...harbour.text.split(/\s+/),
    ...`" “ ” ' [ ] … 😀 渡轮 ۱۲ ½ always not`.split(" "),
  ];
  const claims = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary" })));
  fc.assert(
    fc.property(claims, fc.constantFrom(" ", "", "\n"), (words, separator) => {
      const claim = words.join(separator);
      const { support, concerns } = assess(claim);
      expect(support).toBeGreaterThanOrEqual(0);
      expect(support).toBeLessThanOrEqual(1);
      for (const concern of concerns) expect(claim.slice(...concern.span)).toBe(concern.words);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  ["The mayor opened the new pier on October 28, 1999.", "1999", "1998"],
  ["The pier is divided into six berths.", "six", "five"],
])(
  "a changed number is serious though another sentence has it: %s",
  async (claim, ours, theirs) => {
    const source = await read(
      "The mayor opened the new pier on October 28, 1998. The pier is divided into five berths. " +
        "Buses came on October 28, 1999. Six cranes serve the berths of the pier.",
    );
    const message = `The claim says “${ours}” where the evidence says “${theirs}”.`;
    expect(assessClaim(claim, [source]).concerns).toMatchObject([{ message, isSerious: true }]);
  },
);

import { expect, test } from "vitest";
import { chapterSentences } from "@/lib/checks/chapter/chapter-sentences";
import { scriptedModel } from "@/tests/support/scripted-model";
import { readOutsideScan } from "./outside";
import { locateClaims, scanChapter } from "./scan-chapter";

const CHAPTER = `# Beds

## Learning Objectives

- Water a bed well.

## Water

Straw does **not** stop weeds [SRC-001], but it saves water. Run \`meter --read\` to print the day’s use.

Welcome to the garden. Slugs feed at night. [SRC-002]
`;
const STRAW = "Straw does not stop weeds, but it saves water.";
const SLUGS = "Slugs feed at night.";
const sentences = await chapterSentences(CHAPTER, []);

test.each([
  [STRAW, [STRAW]],
  ["Straw does **not** stop weeds [SRC-001], but it saves water.", [STRAW]],
  ["stop weeds, but it saves water", [STRAW]],
  ["Run meter --read to print the day's use", ["Run `meter --read` to print the day’s use."]],
  ["“slugs feed at night (SRC-002).”", [SLUGS]],
  [`Welcome to the garden. ${SLUGS}`, ["Welcome to the garden.", SLUGS]],
  ["Straw does stop weeds, but it saves water.", []],
  ["Water a bed well.", []],
  ["at night", []],
])("takes %j for the chapter's own sentences, or drops it", (modelText, expected) => {
  const { claims, dropped } = locateClaims(sentences, [modelText]);

  expect(claims.map(({ text }) => text)).toEqual(expected);
  expect(dropped).toEqual(expected.length === 0 ? [modelText] : []);
});

test("an invented claim goes back once and is dropped, and what either reply had right is kept", async () => {
  const { startRun, requests } = await scriptedModel([
    { json: { claims: [SLUGS, "Slugs can fly south.", SLUGS] } },
    { json: { claims: [STRAW, "Slugs can fly south."] } },
  ]);

  const scan = await scanChapter(sentences, startRun());

  expect(requests[1]!.messages[3]!.content).toContain("Slugs can fly south.");
  expect(scan).toMatchObject({
    claims: [
      { text: STRAW, sourceIds: ["SRC-001"], place: { section: "Water" } },
      { text: SLUGS, sourceIds: ["SRC-002"] },
    ],
    dropped: ["Slugs can fly south."],
  });
});

test("a part with no answer is reported, and not taken for one with no claims", async () => {
  const { startRun } = await scriptedModel(() => ({ text: "I like gardens." }));

  const { unread } = await scanChapter(sentences, startRun());

  expect(unread).toEqual([expect.stringMatching(/^4 sentences from “Straw.* still not valid/)]);
});

test.each(
  [
    { claims: [SLUGS] },
    [{ claim_id: "C1", text: SLUGS, source_id: "SRC-009" }],
    { result: { flaggedClaims: [{ Claim: SLUGS }] } },
  ].map((output) => JSON.stringify(output)),
)("reads an outside scan: %s", (text) => {
  expect(readOutsideScan(text)).toEqual([SLUGS]);
});

test.each([
  ["[]", "lists no claims"],
  ['[{"id": 1}]', "[0].text: must be the claim’s words"],
  ['{"a": 1, "b": 2}', 'hold one named "claims"'],
])("refuses the outside scan %s", (text, message) => {
  expect(() => readOutsideScan(text)).toThrow(message);
});

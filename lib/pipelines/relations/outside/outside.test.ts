import { expect, test } from "vitest";
import { writeCsv, writeXlsx } from "@/lib/formats/spreadsheet";
import { confirms, relationsScript } from "@/tests/support/relations-model";
import { scriptedModel } from "@/tests/support/scripted-model";
import { findRelations } from "../find-relations";
import { BOTH_SIDES, HEADLINE, pageOf, proposed, TESTIMONIAL, usesLedgerly } from "../testing";
import { readCandidates } from "./read-candidates";

const QUOTE = "We like it, and so do they.";
const ROWS = [
  ["Organization", "Quote", "Evidence type"],
  ["Birch Foods", QUOTE, "Testimonial"],
];
const SHORT = { subject: "Birch Foods", object: "", quote: QUOTE, evidenceType: "testimonial" };
const LONG = { subject: "Birch Foods", relation: "uses", object: "Ledgerly", quote: QUOTE };
const RECORD = { organization: "Birch Foods", quote: QUOTE, evidence_type: "testimonial" };

function read(content: string | Uint8Array): ReturnType<typeof readCandidates> {
  return readCandidates("found", typeof content === "string" ? Buffer.from(content) : content);
}

test.each([
  ["JSON", JSON.stringify([RECORD]), SHORT],
  ["JSON in a chat", `Here:\n\`\`\`json\n${JSON.stringify({ found: [RECORD] })}\n\`\`\``, SHORT],
  ["JSON by page", JSON.stringify([{ url: "a.example", found: [RECORD] }]), { page: "a.example" }],
  ["CSV", writeCsv(ROWS), SHORT],
  ["a workbook", writeXlsx("Found", ROWS), SHORT],
  [
    "labelled lines",
    `- **Organization:** Birch Foods\n- quote: ${QUOTE}\n- evidence type: testimonial`,
    SHORT,
  ],
  ["unquoted CSV", `subject,relationship,object,quote\nBirch Foods,uses,Ledgerly,${QUOTE}`, LONG],
  ["barred lines", `Found:\n1. [Birch Foods | uses | Ledgerly | ${QUOTE}]`, LONG],
  ["bare barred lines", `[Birch Foods | uses | Ledgerly | ${QUOTE}]`, LONG],
  [
    "barred lines under their pattern",
    `[subject | relationship | object | quote]\n[Birch Foods | uses | Ledgerly | ${QUOTE}]`,
    LONG,
  ],
  [
    "a Markdown table",
    `| Subject | Relationship | Object | Quote |\n|-|-|-|-|\n| **Birch Foods** | uses | Ledgerly | ${QUOTE} |`,
    LONG,
  ],
])("candidates are read from %s", async (_, content, expected) => {
  expect(await read(content)).toMatchObject([expected]);
});

test.each([
  ["", /No candidates were found/],
  ["name,price\nA,1", /No candidates were found/],
  ["organization,quote\n,Words", /at line 2 names nobody/],
  ["quote,organization\nWe like it, too,Birch", /at line 2 has more cells/],
])("%j is refused", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("an entry with no quote is kept, to be rejected with a reason", async () => {
  const candidates = await read(JSON.stringify([RECORD, { organization: "Elm Motors" }]));
  expect(candidates[1]).toMatchObject({ subject: "Elm Motors", quote: "" });
});

const pages = [
  await pageOf("Nothing to see here.", "other", "https://ledgerly.example/other"),
  await pageOf(undefined, "stories", "https://www.ledgerly.example/stories/"),
];

test.each([
  ["", BOTH_SIDES, "stories", "no-model"],
  ["http://ledgerly.example/stories", BOTH_SIDES, "stories", "no-model"],
  ["pages/Stories.md", BOTH_SIDES, "stories", "no-model"],
  ["https://gone.example", BOTH_SIDES, "stories", "no-model"],
  ["other", BOTH_SIDES, "other", "quote-not-found"],
  ["", "Words that are nowhere.", null, "quote-not-found"],
  ["https://gone.example", "Words that are nowhere.", null, "page-missing"],
])("with no model, page %j and quote %j go to %s as %s", async (page, quote, pageId, code) => {
  const candidates = [{ ...proposed("Harbour Clinic", quote, ""), page }];
  const result = await findRelations({ spec: usesLedgerly(), pages, candidates }, null);
  expect(result.candidates).toMatchObject([{ object: "Ledgerly", pageId, reason: { code } }]);
});

test("with a model they go through steps 3 to 7, and nothing is extracted", async () => {
  const scripted = await scriptedModel(
    relationsScript({ proposals: [], referent: () => confirms(HEADLINE) }),
  );
  const candidates = [{ ...proposed("Birch Foods", TESTIMONIAL), page: "" }];
  const result = await findRelations(
    { spec: usesLedgerly(), pages, candidates },
    scripted.startRun(),
  );
  expect(result.candidates).toMatchObject([{ reason: null, confidence: 1 }]);
  expect(scripted.trail.map(({ prompt }) => prompt.name)).toEqual([
    "resolve-referent",
    ...Array(5).fill("judge-relation"),
  ]);
});

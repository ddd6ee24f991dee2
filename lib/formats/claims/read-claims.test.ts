import fc from "fast-check";
import { expect, test } from "vitest";
import { writeCsv } from "@/lib/formats/spreadsheet";
import { InputError } from "@/lib/text/input-error";
import { readClaims, type Claim } from "./read-claims";

const read = (name: string, text: string): Promise<Claim[]> => readClaims(name, Buffer.from(text));

const ONE = '{"claim_id": "K1", "text": "Tides turn, twice.", "source_id": "F-1"}';
const TWO = '{"claim_id": "K2", "text": "Dogs go free.", "source_id": null}';

test.each([
  ["a.json", `[${ONE}, ${TWO}]`],
  ["a.json", `\ufeff{"result": {"claims": [${ONE}, ${TWO}]}}`],
  ["a.json", `{"chapter": 1, "tags": ["x"], "items": [${ONE}, ${TWO}]}`],
  ["a.json", `// draft\n[${ONE}, ${TWO},]`],
  [
    "a.json",
    '{"K1": {"claim": "Tides turn, twice.", "sources": ["F-1"]}, "K2": {"claim": "Dogs go free."}}',
  ],
  ["a.jsonl", `${ONE}\r\n\r\n${TWO}\r\n`],
  ["a.md", `Here they are:\n\n\`\`\`json\n[${ONE},\n${TWO}]\n\`\`\`\nAnything else?`],
  ["a.json", `\`\`\`json [${ONE}, ${TWO}]\`\`\``],
  ["a.txt", `Here they are: [${ONE}, ${TWO}] Good luck.`],
  ["a.csv", 'claim_id,text,source_id\nK1,"Tides turn, twice.",F-1\nK2,Dogs go free.\n'],
  [
    "a.csv",
    'Ferry claims;;\r;;\rSource;Claim;ID\rF-1;"Tides turn,\ntwice.";K1\r;;\rn/a;Dogs go free.;K2\r',
  ],
  [
    "a.csv",
    'Claim ID, Text, Source ID\nK1, "Tides turn, twice.", F-1\nK2, Dogs go free.,\nTotal,2,\nSaved on Monday morning,,',
  ],
  [
    "a.tsv",
    "Claim #\tClaim text\tSource(s)\tNotes\nK1\tTides turn, twice.\tF-1\tfine\nK2\tDogs go free.\t\t",
  ],
  [
    "a.md",
    "| ID | Text | Source |\n|---|---|---|\n| K1 | Tides turn, twice. | F-1 |\n| K2 | Dogs go free. | |",
  ],
])("reads %s as %j", async (name, text) => {
  expect(await read(name, text)).toEqual([
    { claimId: "K1", text: "Tides turn, twice.", sourceIds: ["F-1"] },
    { claimId: "K2", text: "Dogs go free.", sourceIds: [] },
  ]);
});

test.each([
  ["F-1, F-2; f-1.md", ["F-1", "F-2"]],
  ["[F-1][F-2]", ["F-1", "F-2"]],
  [
    ["F-1, F-2", 7],
    ["F-1", "F-2", "7"],
  ],
  [["Harbour log, 2021"], ["Harbour log, 2021"]],
  [[{ id: "F-1" }], ["F-1"]],
  [" ", []],
])("the citation %j names %j", async (cited, sourceIds) => {
  const text = JSON.stringify([{ claim_id: 1, text: "Tides turn.", source_id: cited }]);
  expect(await read("a.json", text)).toEqual([{ claimId: "1", text: "Tides turn.", sourceIds }]);
});

test("keeps ids that spill past the last column", async () => {
  expect((await read("a.csv", "id,text,source\nK1,Tides turn.,F-1,F-2"))[0]!.sourceIds).toEqual([
    "F-1",
    "F-2",
  ]);
});

test("numbers a list that has no ids", async () => {
  expect(
    (await read("a.csv", "text,source\nOne,F-1\nTwo,F-1")).map(({ claimId }) => claimId),
  ).toEqual(["C1", "C2"]);
});

test.each([
  ["a.json", "", /no claims/],
  ["a.json", '{"claims": []}', /no claims/],
  ["a.csv", "claim_id,text,source_id\n", /no claims/],
  ["a.json", `[${ONE}, ${ONE}]`, /"K1" is a duplicate.*entry 1.*entry 2/],
  ["a.json", '[{"claim_id": "K1", "text": " "}]', /"K1".*no text/],
  ["a.csv", "id,text,source\n\nK1,,F-1", /"K1" \(line 3\) has no text/],
  ["a.json", `[${ONE}, {"text": "Dogs go free."}]`, /entry 2 has no claim_id/],
  ["a.json", '["Tides turn."]', /entry 1 is not a claim/],
  ["a.json", `[\n${ONE}\n${TWO}]`, /JSON cannot be read at line 3/],
  ["a.json", `[${ONE},`, /cut off/],
  ["a.csv", "id,text,source\nK1,Tides turn, twice.,F-1", /Line 2 has more cells/],
  ["a.csv", 'id,text,source\nK1,"Tides turn,F-1', /line 2.*never closed/],
  ["a.csv", "id,text,paper\nK1,Tides turn.,F-1", /no column of sources/],
  ["a.csv", "K1,Tides turn.,F-1", /headings "claim_id"/],
  ["a.xlsx", "PK", /damaged/],
])("refuses %s holding %j", async (name, text, message) => {
  await expect(read(name, text)).rejects.toThrow(message);
});

test("reads back the CSV that we write", async () => {
  const texts = fc.array(
    fc.string().map((text) => `Tides ${text} turn`.replace(/\s+/g, " ")),
    { minLength: 1 },
  );
  const property = fc.asyncProperty(texts, async (texts) => {
    const rows = texts.map((text, at) => [`K${at}`, text, "F-1"]);
    const claims = await read("a.csv", writeCsv([["claim_id", "text", "source_id"], ...rows]));
    expect(claims.map(({ text }) => text)).toEqual(texts);
  });
  await fc.assert(property, { seed: 3 });
});

test("any file ends in claims or an InputError", async () => {
  const piece = fc.constantFrom(
    "id,text,source\n",
    ONE,
    "[",
    "]",
    "{",
    "}",
    ",",
    '"',
    "\n",
    "```",
    "null",
    '"claims":',
  );
  const files = fc.oneof(
    fc.uint8Array(),
    fc.json().map((json) => Buffer.from(json)),
    fc.array(fc.oneof(piece, piece, fc.string())).map((pieces) => Buffer.from(pieces.join(""))),
  );
  const outcomeOf = async (name: string, bytes: Uint8Array): Promise<unknown> => {
    try {
      return (await readClaims(name, bytes)).length > 0;
    } catch (error) {
      return error instanceof InputError || error;
    }
  };
  const property = fc.asyncProperty(
    fc.constantFrom("a.json", "a.csv"),
    files,
    async (name, bytes) => {
      expect(await outcomeOf(name, bytes)).toBe(true);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 600 });
});

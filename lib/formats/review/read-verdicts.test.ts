import { expect, test } from "vitest";
import { writeCsv, writeMarkdownTable, writeXlsx } from "@/lib/formats/spreadsheet";
import { InputError } from "@/lib/text/input-error";
import { readVerdicts } from "./read-verdicts";

const read = (text: string, name = "flags.json") => readVerdicts(name, Buffer.from(text));

const HEADER = ["chapter", "claim_id", "text", "flag_reason", "status", "reason", "suggestion"];
const ROWS = [
  [
    "Pots",
    "C1",
    "-5 °C cracks clay.",
    "Too strong",
    "Needs review",
    "=0 °C; not -5",
    "Say “frost”.",
  ],
  ["Pots", "C2", "Clay is soft.", "No source", "", "", ""],
  ["Kilns", "C1", "Kilns are hot.", "No source", "ACCURATE", "See page 2.", ""],
];
const objects = ROWS.map((row) => Object.fromEntries(HEADER.map((name, at) => [name, row[at]])));

test.each([
  ["a.csv", Buffer.from(writeCsv([HEADER, ...ROWS])), "line 2"],
  ["a.tsv", Buffer.from([HEADER, ...ROWS].map((row) => row.join("\t")).join("\r\n")), "line 2"],
  ["a.xlsx", writeXlsx("Claims", [HEADER, ...ROWS]), "row 2"],
  ["a.md", Buffer.from(writeMarkdownTable([HEADER, ...ROWS])), "line 3"],
  ["a.json", Buffer.from(JSON.stringify({ exported: "today", claims: objects })), "entry 1"],
])("reads our sheet back from %s, without its blank rows", async (name, bytes, place) => {
  const [first, ...others] = await readVerdicts(name, bytes);
  expect(first).toEqual({
    place,
    claimId: "C1",
    chapter: "Pots",
    claimText: "-5 °C cracks clay.",
    status: "needs-review",
    reason: "=0 °C; not -5",
    suggestion: "Say “frost”.",
    problem: null,
  });
  expect(others).toMatchObject([{ chapter: "Kilns", status: "accurate", problem: null }]);
});

test.each([
  ['[{"claim_id": 7, "status": "accurate", "reason": "So."}]'],
  ['{"7": {"status": "accurate", "reason": "So."}}'],
  [
    '{"id": "run-1", "status": "done", "flags": [{"id": "7", "verdict": "accurate", "reason": "So."}]}',
  ],
])("reads %s", async (json) => {
  expect(await read(json)).toMatchObject([
    { claimId: "7", chapter: "", claimText: "", status: "accurate", suggestion: "", problem: null },
  ]);
});

test.each<[unknown, RegExp]>([
  [{ claim_id: "C1", status: "fine", reason: "So." }, /"fine" is not a status/],
  [{ claim_id: "C1", status: "accurate?", reason: "So." }, /not a status/],
  [{ claim_id: "C1", status: true }, /"true" is not a status/],
  [{ claim_id: "C1", reason: "So." }, /no status/],
  [{ claim_id: "C1", status: "accurate" }, /no reason/],
  [{ claim_id: "C1", status: "reject", reason: "So.", suggestion: "n/a" }, /no suggestion/],
  [{ status: "accurate", reason: "So." }, /no claim_id/],
  ["C1 is fine", /not a verdict/],
])("%j has a problem, and costs no other entry", async (entry, problem) => {
  const sound = { claim_id: "C2", status: "unverifiable", reason: "So." };
  const verdicts = await read(JSON.stringify([entry, sound]));
  expect(verdicts.map((verdict) => verdict.problem)).toEqual([
    expect.stringMatching(problem),
    null,
  ]);
});

test("neither of two verdicts on one claim stands", async () => {
  const verdicts = await read("id,status,reason\nC1,accurate,So.\nc1,unverifiable,No.", "a.csv");
  expect(verdicts.map(({ problem }) => problem)).toEqual([
    expect.stringContaining("at line 3 too"),
    expect.stringContaining("at line 2 too"),
  ]);
});

test("a row whose text spills over is not misread", async () => {
  const [verdict] = await read("id,status,reason\nC1,accurate,Yes, but", "a.csv");
  expect(verdict?.problem).toMatch(/more cells than there are headings/);
});

test.each(["", "[]", '[{"claim_id": "C1", "text": "Clay is soft."}]', "Some notes."])(
  "%j is no list of verdicts",
  async (text) => {
    await expect(read(text)).rejects.toThrow(InputError);
  },
);

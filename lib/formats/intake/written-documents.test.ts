import { expect, test } from "vitest";
import { paragraph, run, wordParts, workbookParts, zipOf } from "@/lib/documents/office/testing";
import { identifyFile } from "./identify";

const heading = (words: string): string => paragraph(words, '<w:pStyle w:val="Heading1"/>');
const word = (...body: string[]): Uint8Array => zipOf(wordParts(body.join("")));
const sheet = (...rows: string[][]): Uint8Array => zipOf(workbookParts({ One: rows }));
const BANK_LINE = "“The ferry leaves on the hour.” | p. 1";

test.each<[string, Uint8Array, object]>([
  [
    "report.docx",
    word(heading("Findings"), paragraph("Tides turn.")),
    { kind: "source", sourceId: "report" },
  ],
  [
    "draft.docx",
    word(
      heading("Ferries"),
      paragraph(run("Learning Objectives", "<w:b/>")),
      paragraph("Board safely."),
    ),
    { kind: "chapter", title: "Ferries", text: expect.stringContaining("Board safely.") },
  ],
  [
    "chapter-2.html",
    Buffer.from("<h1>Tides</h1><p>They turn."),
    { kind: "chapter", title: "Tides" },
  ],
  [
    "notes.docx",
    word(heading("Quote bank"), paragraph(BANK_LINE)),
    { kind: "refused", takenFor: "distillate" },
  ],
  [
    "notes.html",
    Buffer.from(`<h2>Quote bank</h2><ul><li>${BANK_LINE}</ul>`),
    { kind: "refused", takenFor: "distillate" },
  ],
  ["Book1.xlsx", sheet(["Claim", "Source"], ["Tides turn.", "F-1"]), { kind: "claims" }],
  ["Book2.xlsx", sheet(["Source", "Tier"], ["F-1", "2"]), { kind: "attachment", holdsTiers: true }],
  [
    "prices.csv",
    Buffer.from("id,tier,price\nA,1,20"),
    { reason: "It holds data, but not a list of claims." },
  ],
])("tells what %s is", async (path, bytes, expected) => {
  expect(await identifyFile(path, bytes, { bankHeading: "Quote bank" })).toMatchObject(expected);
});

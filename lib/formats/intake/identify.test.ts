import fc from "fast-check";
import { expect, test } from "vitest";
import { pairClaimsWithChapters } from "./group-claims";
import {
  FILE_KINDS,
  identifyFile,
  isClutter,
  type FileKind,
  type IdentifiedFile,
} from "./identify";

const identify = (path: string, text: string, takenAs?: FileKind): Promise<IdentifiedFile> =>
  identifyFile(path, Buffer.from(text), { bankHeading: "Quote bank", takenAs });

const PROSE = "# Ferries\n\nThe ferry leaves on the hour.\n";
const BANK = '## Quote bank\n\n- "leaves on the hour" | p. 1\n';
const LESSON = "# Crossing safely\n\n## Learning Objectives\n\n- Board a ferry.\n";
const CLAIMS = '[{"claim_id": "K1", "text": "Tides turn.", "source_id": "F-1"}]';
const FLAGS = '[{"claim_id": "K1", "status": "accurate", "reason": "It matches."}]';

test.each<[string, string, object]>([
  ["in/F-1.txt", PROSE, { kind: "source", sourceId: "F-1" }],
  ["a.md", `---\nid: F-2\n---\n${PROSE}`, { kind: "source", sourceId: "F-2" }],
  ["report.md", "## Scope\n\nAll.\n\n## Findings\n\n- Some.", { kind: "source" }],
  ["manual.md", `---\nid: F-3\n---\n${PROSE}${BANK}`, { kind: "source" }],
  ["sources/chapter-3.md", PROSE, { kind: "source" }],
  ["claims-handling.md", PROSE, { kind: "source" }],
  ["api.md", `${PROSE.repeat(20)}\`\`\`json\n${CLAIMS}\n\`\`\``, { kind: "source" }],
  ["pasted.txt", `---\nsource_id: F-1\n---\n${BANK}`, { kind: "distillate", sourceId: "F-1" }],
  ["F-4.distillate.md", BANK, { kind: "distillate", sourceId: "F-4" }],
  ["pasted.md", LESSON, { kind: "chapter", title: "Crossing safely" }],
  ["chapter-2.md", PROSE, { kind: "chapter", title: "Ferries" }],
  ["sources/a.md", `---\nchapter: 2\ntitle: Two\n---\n${PROSE}`, { kind: "chapter", title: "Two" }],
  ["list.json", CLAIMS, { kind: "claims" }],
  ["pasted.md", `\`\`\`json\n${CLAIMS}\n\`\`\``, { kind: "claims" }],
  ["pasted.txt", "Claim ID\tText\tSource ID\nK1\tTides turn.\tF-1", { kind: "claims" }],
  ["flags.json", CLAIMS, { kind: "attachment" }],
  ["citations.json", CLAIMS, { kind: "attachment" }],
  ["pasted.txt", FLAGS, { kind: "attachment" }],
  ["source_tiers.json", "[]", { kind: "attachment" }],
  ["F-1.concepts.json", "[]", { kind: "attachment" }],
  ["prices.csv", "day,fare\nMonday,4", { kind: "attachment" }],
  ["README.md", PROSE, { kind: "attachment" }],
  ["photo.png", "\0\0", { kind: "attachment" }],
  ["claims.json", "[{", { kind: "refused", takenFor: "claims" }],
  ["list.json", CLAIMS.slice(0, -1), { kind: "refused", takenFor: "claims" }],
  ["empty.md", " \n", { kind: "refused", takenFor: "source" }],
  [
    "paper.pdf",
    "%PDF-1.7",
    { kind: "refused", takenFor: "source", reason: expect.stringContaining("PDF") },
  ],
  ["paper.docx", "PK", { kind: "refused", takenFor: "source" }],
])("%s holding %j", async (path, text, expected) => {
  expect(await identify(path, text)).toMatchObject(expected);
});

test.each<[FileKind, string]>([
  ["source", "source"],
  ["distillate", "distillate"],
  ["attachment", "attachment"],
  ["claims", "refused"],
])("a chapter corrected to %s is %s", async (takenAs, kind) => {
  expect(await identify("chapter-1.md", LESSON, takenAs)).toMatchObject({ kind });
});

test("any bytes get an answer that we meant to give", async () => {
  const names = fc.constantFrom("a.md", "a.txt", "a.json", "claims.csv", "a", "a.pdf");
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.string().map((text) => Buffer.from(text)),
  );
  const takenAs = fc.constantFrom(undefined, ...FILE_KINDS);
  const property = fc.asyncProperty(names, bytes, takenAs, async (name, bytes, takenAs) => {
    const file = await identifyFile(name, bytes, { bankHeading: "Quote bank", takenAs });
    expect(file.kind === "refused" ? file.reason : file.kind).not.toContain("could not be read (");
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});

test.each([
  ["in/.DS_Store", true],
  ["in\\Thumbs.db", true],
  ["in/.git/config", true],
  ["~$draft.docx", true],
  ["./in/F-1.md", false],
  ["../F-1.md", false],
])("whether %s is clutter", (path, expected) => {
  expect(isClutter(path)).toBe(expected);
});

test.each([
  [["claims.json"], ["chapter-1.md"], ["chapter-1.md"]],
  [
    ["a/claims.json", "b/claims.json"],
    ["b/text.md", "a/text.md"],
    ["a/text.md", "b/text.md"],
  ],
  [
    ["claims-2.csv", "claims-10.csv"],
    ["chapter-02.md", "chapter-10.md"],
    ["chapter-02.md", "chapter-10.md"],
  ],
  [["lists/tides.claims.json"], ["text/fares.md", "text/tides.md"], ["text/tides.md"]],
  [["claims.json"], ["chapter-1.md", "chapter-2.md"], [null]],
  [["claims-2.json"], ["chapter-1.md"], [null]],
  [["claims-1.json", "claims-1.csv"], ["chapter-1.md"], ["chapter-1.md", null]],
])("%j among %j pairs with %j", (claims, chapters, expected) => {
  expect([...pairClaimsWithChapters(claims, chapters).values()]).toEqual(expected);
});

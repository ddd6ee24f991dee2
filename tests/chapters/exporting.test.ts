import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import {
  CABLES,
  CHAIN,
  chapterText,
  cited,
  INVENTED,
  listFile,
  OPENING,
  SPANNERS,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { labelled } from "@/tests/support/chapter-review";
import { refusal, runJobs } from "@/tests/support/project";

const { project, upload, chapterWith } = useChapterProject();

const FORMULA = '=HYPERLINK("a", "b") | is what the workshop counts.';

test("the flagged claims go out in four formats, in which a formula stays text", async () => {
  const chapter = await upload(listFile([[FORMULA, ""], [CHAIN, ""], OPENING]));
  const passage = await chapter.passage();
  await chapter.lead.handToLayer2({ ...labelled(await chapter.gap("C1"), "+1 from me."), passage });
  await chapter.lead.dismissFlag({ ...(await chapter.gap("C2")), note: "It is well known." });
  const exported = async (format: "json" | "csv" | "xlsx" | "md", which?: "flagged") =>
    (await chapter.viewer.exportLayer2({ chapterId: chapter.chapterId, format, which })).content;

  expect(JSON.parse((await exported("json", "flagged")) as string)).toMatchObject([
    { text: FORMULA, type: "true-fabrication", flag_reason: "+1 from me.", excerpt: CHAIN },
    { text: CHAIN, type: "", outcome: "dismissed" },
  ]);
  expect(parse((await exported("csv")) as string, { columns: true, bom: true })).toMatchObject([
    { text: `'${FORMULA}`, flag_reason: "'+1 from me.", status: "", reason: "", suggestion: "" },
  ]);
  const workbook = Object.values(unzipSync((await exported("xlsx")) as Uint8Array));
  const xml = workbook.map((part) => strFromU8(part)).join("");
  expect(xml).toContain("=HYPERLINK(");
  expect(xml).not.toMatch(/<f[ >]/);
  const [headings, , row] = ((await exported("md")) as string)
    .split("\n")
    .map((line) => line.split(/(?<!\\)\|/));
  expect(row).toHaveLength(headings!.length);
});

test("flags.json holds the expert's verdicts and nothing else", async () => {
  const chapter = await chapterWith(
    ...[OPENING, CHAIN, CABLES, SPANNERS].map((text) => cited(text)),
  );
  await chapter.judge("C1", "accurate", { note: "It is so." });
  await chapter.judge("C2", "needs-review", { note: "Too strong.", suggestion: "Say may." });
  await chapter.expert.returnClaim(await chapter.judging("C3"));
  await chapter.handOn("C4");
  expect(await chapter.records("flags")).toEqual([
    { claim_id: "C1", status: "accurate", reason: "It is so." },
    { claim_id: "C2", status: "needs-review", reason: "Too strong.", suggestion: "Say may." },
  ]);
});

describe("citations.json", () => {
  const CLAIM = "The café’s wheel is trued on a stand & checked by eye.";
  const MARKED = "The café’s wheel is **trued** on a\r\n[stand](stand.md) &amp; checked by eye.";
  const MARKDOWN = `# Wheels\r\n\r\nIt comes after the 🚲 frame.\r\n\r\n${MARKED}\r\n`;
  const TAGGED = "The caf&eacute;’s wheel is <b>trued</b> on a\n  stand &amp; checked by eye.";
  const asWindows1252 = (text: string) =>
    Buffer.from(text.replace("🚲", "").replace("’", "\x92"), "latin1");

  test.each([
    ["Markdown with CRLF", "md", MARKDOWN, MARKED],
    [
      "a byte-order mark and front matter",
      "md",
      `\uFEFF---\r\nid: SRC-2\r\n---\r\n${MARKDOWN}`,
      MARKED,
    ],
    ["Windows-1252", "md", asWindows1252(MARKDOWN), MARKED],
    ["HTML", "html", `<html><body><h1>Wheels</h1><p>${TAGGED}</p></body></html>`, TAGGED],
  ])("quotes the source file's own characters: %s", async (_, extension, file, quote) => {
    await project().coordinator.upload({ [`sources/SRC-2.${extension}`]: file });
    const chapter = await upload(listFile([[CLAIM, "SRC-2"]]));
    expect(await chapter.records("citations")).toEqual([
      { claim_id: "C1", source_id: "SRC-2", quote },
    ]);
  });

  test("prefers the passage that a person chose, and has none for a gap or a rejected claim", async () => {
    const chapter = await upload(listFile([[CHAIN, ""], [OPENING, ""], SPANNERS]));
    await chapter.reject(await chapter.flag("C3"));
    await chapter.lead.addCitation({
      ...(await chapter.gap("C1")),
      passage: await chapter.passage("SRC-1", CABLES),
    });
    await expect(chapter.records("citations")).rejects.toThrow("still being found");
    await runJobs();
    expect(await chapter.records("citations")).toEqual([
      { claim_id: "C1", source_id: "SRC-1", quote: CABLES },
    ]);
  });
});

test("an untouched chapter goes out as it came, and a corrected one keeps its line ends", async () => {
  const text = chapterText([cited(OPENING), `> ${INVENTED}`]).replaceAll("\n", "\r\n");
  const chapter = await upload({ "chapter.md": text });
  expect(await chapter.corrected()).toBe(text);
  await chapter.correct(await chapter.gap(INVENTED), CABLES);
  expect(await chapter.corrected()).toBe(text.replace(INVENTED, CABLES));
  const asWord = chapter.viewer.exportChapter({ ...chapter, format: "docx" });
  await expect(asWord).rejects.toMatchObject(refusal("invalid", "did not come as a Word file"));
});

test("the change log says when, where, what, why, who, on what evidence and with what status", async () => {
  const chapter = await chapterWith(cited(OPENING), INVENTED);
  const passage = await chapter.passage();
  await chapter.correct(await chapter.gap("C2"), CHAIN, { passage, cites: true });
  const shared = {
    time: expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    chapter: "Mending bicycles",
    section: "Repairs",
    claim_id: "C2",
    verified_by: "Lead",
    evidence: `SRC-1: ${CHAIN}`,
    status: "applied",
  };
  expect(await chapter.changeLog()).toMatchObject([
    {
      ...shared,
      change: "corrected",
      before: INVENTED,
      after: CHAIN,
      reason: "The source says otherwise.",
    },
    { ...shared, change: "citation added", before: "", after: "SRC-1" },
  ]);
  expect(await chapter.corrected()).toBe(chapterText([cited(OPENING), cited(CHAIN)]));
});

import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { paragraph, wordParts, zipOf } from "@/lib/documents/office/testing";
import { database } from "@/lib/platform/database/client";
import {
  CABLES,
  CHAIN,
  cited,
  INVENTED,
  listFile,
  OBJECTIVES,
  OPENING,
  PUNCTURES,
  SPANNERS,
  textFile,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { chapterReviewOf, type ChapterReview } from "@/tests/support/chapter-review";
import { refusal, runJobs } from "@/tests/support/project";

const { project, upload, chapterWith } = useChapterProject();

const PARAPHRASE = "Sprockets behind a worn chain are worn out by it.";
const TEXT = textFile([OPENING, CHAIN]);
const LIST = listFile([OPENING, PARAPHRASE, [INVENTED, ""]]);

async function places(chapter: ChapterReview) {
  const views = await Promise.all((await chapter.rows()).map(({ label }) => chapter.view(label)));
  return views.map(({ place }) => place && [place.placement, place.passage]);
}

test("a chapter with no list gives its factual sentences, each with the source that it cites", async () => {
  const chapter = await chapterWith(
    `${OPENING} (SRC-1)`,
    `${PUNCTURES} ${SPANNERS} [@SRC-1]`,
    `${CHAIN}[^1]`,
    cited(CABLES, "SRC-9"),
    INVENTED,
    "```\nThe spanner is in the code.\n```",
    "## Quiz\n\n1. Which part wears out first?\n   - A) The chain is the first to go.",
    "[^1]: SRC-1",
  );
  expect((await chapter.rows()).map(({ text, citation }) => [text, citation])).toEqual([
    ...[OPENING, PUNCTURES, SPANNERS, CHAIN].map((text) => [text, "cites SRC-1, admitted"]),
    [CABLES, "SRC-9 is not admitted"],
    [INVENTED, "cites no source"],
  ]);
  expect(await chapter.openGaps()).toEqual([CABLES, INVENTED]);
  const { objectives, checking } = await chapter.page();
  expect(objectives.map(({ text }) => text)).toEqual(OBJECTIVES);
  expect(checking).toBe("done");
});

test.each([
  ["together", [{ ...TEXT, ...LIST }]],
  ["the text first", [TEXT, LIST]],
  ["the list first", [LIST, TEXT]],
])("a text and its list make one chapter, placed where it can be: %s", async (_, uploads) => {
  for (const files of uploads) await upload(files);
  const { rows } = await project().viewer.listChapters({ page: 1 });
  expect(rows).toMatchObject([{ title: "Mending bicycles", claims: 3, awaitsCitations: false }]);

  const chapter = chapterReviewOf(project(), rows[0]!.id);
  expect(await places(chapter)).toEqual([["exact", OPENING], ["guessed", CHAIN], null]);
  expect(await chapter.openGaps()).toEqual([INVENTED]);
  expect(await chapter.rows({ show: "unplaced" })).toMatchObject([{ label: "C3" }]);
});

test("a list about something else is a chapter of its own, which has no text to export", async () => {
  const text = await upload(TEXT);
  const list = await upload(listFile([INVENTED]));
  expect(list.chapterId).not.toBe(text.chapterId);
  await expect(list.corrected()).rejects.toMatchObject(refusal("conflict", "only a list"));
});

test("a Word chapter is read, corrected, and given back with a tracked change", async () => {
  const styles = '<w:style w:styleId="H1"><w:name w:val="heading 1"/></w:style>';
  const heading = (words: string) => paragraph(words, '<w:pStyle w:val="H1"/>');
  const body = [heading("Mending bicycles"), heading("Learning Objectives")];
  body.push(paragraph(OBJECTIVES[0]), heading("Repairs"));
  body.push(paragraph(cited(OPENING)), paragraph(INVENTED));
  const chapter = await upload({ "chapter.docx": zipOf(wordParts(body.join(""), { styles })) });
  expect(await chapter.openGaps()).toEqual([INVENTED]);

  await chapter.correct(await chapter.gap(INVENTED), INVENTED.replace("triple", "barely alter"));
  expect(await chapter.corrected()).toContain("Titanium pedals barely alter the speed");
  const { chapterId } = chapter;
  const { content } = await chapter.viewer.exportChapter({ chapterId, format: "docx" });
  const xml = strFromU8(unzipSync(content as Uint8Array)["word/document.xml"]!);
  expect(xml).toMatch(/<w:del .*triple.*<w:ins .*barely alter/);
});

describe("taking back an upload", () => {
  async function takeBack(path: string) {
    const { id: uploadFileId } = await database().uploadFile.findFirstOrThrow({ where: { path } });
    await project().coordinator.correctUploadFile({ uploadFileId, takenAs: "attachment" });
    await runJobs();
  }

  test("of the list leaves the text's own claims, and of the text too leaves nothing", async () => {
    const chapter = await upload(TEXT, LIST);
    await takeBack("claims.json");
    expect((await chapter.rows()).map(({ text }) => text)).toEqual([OPENING, CHAIN]);
    await takeBack("chapter.md");
    expect((await chapter.viewer.listChapters({ page: 1 })).rows).toEqual([]);
  });

  test("of the text leaves the list's claims with no place", async () => {
    const chapter = await upload(TEXT, LIST);
    await takeBack("chapter.md");
    expect(await places(chapter)).toEqual([null, null, null]);
    expect(await chapter.page()).toMatchObject({ text: null, objectives: [], checking: "done" });
  });

  test.each([
    ["flagged a claim", (chapter: ChapterReview) => chapter.flag("C1")],
    [
      "added one",
      ({ lead, chapterId }: ChapterReview) =>
        lead.addClaim({ chapterId, text: CABLES, sourceIds: [] }),
    ],
  ])("is refused once someone has %s", async (_, work) => {
    await work(await upload(TEXT));
    await expect(takeBack("chapter.md")).rejects.toMatchObject(refusal("conflict", "history"));
  });
});

import { expect, test } from "vitest";
import {
  CABLES,
  CHAIN,
  INVENTED,
  OPENING,
  PUNCTURES,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { labelled, type ChapterReview } from "@/tests/support/chapter-review";
import { refusal, runJobs } from "@/tests/support/project";
import { countDecisions, newRequest } from "@/tests/support/tasks";

const { chapterWith } = useChapterProject();

/** The input that accepts the likeliest source for each of these claims. */
async function accepting({ lead, chapterId }: ChapterReview, ...labels: string[]) {
  const { suggestions } = await lead.previewCitations({ chapterId });
  const citations = suggestions
    .filter(({ label }) => labels.includes(label))
    .map(({ claimId, fingerprint, passages: [best] }) => {
      return { claimId, fingerprint, passage: { ...best!.source, span: best!.span } };
    });
  expect(citations).toHaveLength(labels.length);
  return { chapterId, citations, ...newRequest() };
}

test("a chapter that cites nothing gets one notice and suggestions, and no flag or citation", async () => {
  const chapter = await chapterWith(OPENING, CHAIN, INVENTED);
  const { lead, chapterId } = chapter;
  expect(await chapter.page()).toMatchObject({ awaitsCitations: true, claims: 3, flags: 0 });
  expect(await chapter.unmet("layer1")).toContain("gaps");
  expect(await lead.listWaitingChapters()).toMatchObject([{ needs: "citations" }]);
  expect((await lead.getChapterQueue({ chapterId })).notes.gap).toContain("cites nothing");

  const { suggestions, total } = await lead.previewCitations({ chapterId });
  expect(total).toBe(3);
  const close = suggestions.filter(({ isClose }) => isClose);
  expect(close.map(({ passages }) => passages[0]!.text)).toEqual([OPENING, CHAIN]);
  expect((await chapter.rows()).flatMap(({ addedCitations }) => addedCitations)).toEqual([]);
});

test("the citations that a lead accepts are stored once, and the other claims become gaps", async () => {
  const chapter = await chapterWith(OPENING, CHAIN, INVENTED);
  const input = await accepting(chapter, "C1", "C2");
  await Promise.all([1, 2].map(() => chapter.lead.addCitations(input)));
  await runJobs();

  expect(await chapter.page()).toMatchObject({ awaitsCitations: false, flags: 3, open: 1 });
  expect(await chapter.openGaps()).toEqual([INVENTED]);
  expect(await countDecisions(await chapter.gap("C1"))).toBe(1);
  expect((await chapter.row("C2")).addedCitations).toEqual(["SRC-1"]);
  expect((await chapter.corrected()).match(/\[SRC-1\]/g)).toHaveLength(2);
});

test("accepting none makes every claim a gap", async () => {
  const chapter = await chapterWith(OPENING, CHAIN);
  await chapter.lead.addCitations(await accepting(chapter));
  expect(await chapter.openGaps()).toEqual([OPENING, CHAIN]);
});

test("nothing is stored when one of the claims has changed since the preview", async () => {
  const chapter = await chapterWith(OPENING, CHAIN);
  const input = await accepting(chapter, "C1", "C2");
  await chapter.lead.editClaim({ ...input.citations[1]!, text: CABLES, sourceIds: [] });
  const adding = chapter.lead.addCitations(input);
  await expect(adding).rejects.toMatchObject(refusal("conflict", "Nothing was stored: C2"));
  expect(await chapter.page()).toMatchObject({ awaitsCitations: true, flags: 0 });
});

test("a source that was cited in bulk is still checked for its support", async () => {
  const chapter = await chapterWith(PUNCTURES.replace("48", "84"));
  await chapter.lead.addCitations(await accepting(chapter, "C1"));
  await runJobs();
  expect(await chapter.openTasks("support")).toHaveLength(1);
});

test("a claim that is marked unsafe cannot be cited with the others", async () => {
  const chapter = await chapterWith(OPENING, CHAIN);
  const flag = await chapter.flag("C2");
  await chapter.expert.labelFlag({ ...labelled(flag), checks: { harmfulness: false } });
  const adding = chapter.lead.addCitations(await accepting(chapter, "C1", "C2"));
  await expect(adding).rejects.toMatchObject(refusal("conflict", "can only be rejected"));
  expect((await chapter.row("C1")).addedCitations).toEqual([]);
});

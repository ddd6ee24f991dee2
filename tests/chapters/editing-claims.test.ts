import { describe, expect, test } from "vitest";
import {
  CABLES,
  CHAIN,
  chapterText,
  cited,
  INVENTED,
  listFile,
  OBJECTIVES,
  OPENING,
  textFile,
  useChapterProject,
} from "@/tests/support/chapter-project";
import type { ChapterReview } from "@/tests/support/chapter-review";
import { refusal, runJobs } from "@/tests/support/project";
import { newRequest } from "@/tests/support/tasks";

const { upload, chapterWith } = useChapterProject();

const ASIDE = "Have you oiled yours lately?";
const note = "For a reason.";

async function editing(chapter: ChapterReview, label: string, text: string) {
  const { id: claimId, draftFingerprint: fingerprint } = await chapter.row(label);
  return { claimId, fingerprint, text, sourceIds: ["SRC-1"] };
}

test("an added claim is stored once, placed and checked, and outlasts a revision", async () => {
  const chapter = await upload(textFile([OPENING, CHAIN]), listFile([OPENING]));
  const { lead, chapterId } = chapter;
  const input = { chapterId, text: CHAIN, sourceIds: [] };
  expect(await lead.addClaim(input)).toBe(await lead.addClaim(input));
  const again = lead.addClaim({ ...input, text: OPENING });
  await expect(again).rejects.toMatchObject(refusal("conflict", "claim C1 already"));
  await runJobs();
  expect((await chapter.view("A1")).place).toMatchObject({ passage: CHAIN, section: "Repairs" });

  await upload(textFile([CABLES, OPENING, CHAIN]), listFile([OPENING, CABLES]));
  expect(await chapter.openGaps()).toEqual([CHAIN]);
});

test("an edit checks and places the claim afresh, leaves the text alone, and survives the same file", async () => {
  const text = textFile([OPENING, CHAIN]);
  const chapter = await upload(text, listFile([OPENING, [INVENTED, ""]]));
  const input = await editing(chapter, "C2", CHAIN);
  await chapter.lead.editClaim(input);
  await runJobs();
  expect(await chapter.openGaps()).toEqual([]);
  expect((await chapter.view("C2")).place?.passage).toBe(CHAIN);
  expect(await chapter.corrected()).toBe(text["chapter.md"]);

  const stale = chapter.lead.editClaim({ ...input, text: CABLES });
  await expect(stale).rejects.toMatchObject(refusal("conflict", "changed after you opened it"));
  await upload(listFile([OPENING, [INVENTED, ""], CABLES]));
  expect((await chapter.row("C2")).text).toBe(CHAIN);
});

test("a dropped claim takes its flags with it, stays dropped in a revision, and can be restored", async () => {
  const chapter = await chapterWith(cited(OPENING), INVENTED);
  const claimId = await chapter.claimId(INVENTED);
  await chapter.lead.dropClaims({ claimIds: [claimId], note });
  await chapterWith(cited(CHAIN), cited(OPENING), INVENTED);
  expect(await chapter.page()).toMatchObject({ claims: 2, flags: 0 });
  expect(await chapter.rows({ show: "dropped" })).toMatchObject([{ text: INVENTED }]);

  await chapter.lead.restoreClaim({ claimId });
  expect(await chapter.openGaps()).toEqual([INVENTED]);
});

test("a claim that is in Layer 2 or corrected is neither edited nor dropped, nor are those beside it", async () => {
  const chapter = await chapterWith(cited(OPENING), cited(CHAIN), INVENTED);
  await chapter.handOn("C2");
  await chapter.correct(await chapter.gap("C3"), "Pedals are made of titanium.");
  for (const [label, why] of Object.entries({ C2: "with Layer 2", C3: "Undo that first" })) {
    const input = await editing(chapter, label, CABLES);
    await expect(chapter.lead.editClaim(input)).rejects.toMatchObject(refusal("conflict", why));
    const claimIds = [await chapter.claimId("C1"), input.claimId];
    await expect(chapter.lead.dropClaims({ claimIds, note })).rejects.toThrow(why);
  }
  expect((await chapter.page()).claims).toBe(3);
});

test("a claim that a colleague has flagged is neither edited nor dropped until that is decided", async () => {
  const chapter = await chapterWith(cited(OPENING), cited(CHAIN));
  const claimId = await chapter.claimId("C2");
  await chapter.reviewer.flagClaim({ claimId, note, ...newRequest() });
  const isFlagged = refusal("conflict", "Decide that flag first");
  const edit = await editing(chapter, "C2", CABLES);
  await expect(chapter.lead.editClaim(edit)).rejects.toMatchObject(isFlagged);
  await expect(chapter.lead.dropClaims({ claimIds: [claimId], note })).rejects.toMatchObject(
    isFlagged,
  );
});

test("an objective is suggested, and only a person ties a claim to one of the chapter's", async () => {
  const chapter = await chapterWith(cited(CHAIN), cited(OPENING));
  const { claim, closestObjective } = await chapter.view("C1");
  expect([claim.objective, closestObjective]).toEqual([null, OBJECTIVES[0]]);

  const tie = (objective: string | null) =>
    chapter.lead.tieToObjective({ claimIds: [claim.id], objective });
  await expect(tie("Fly a kite.")).rejects.toMatchObject(refusal("conflict", "objective"));
  await tie(OBJECTIVES[0]);
  expect(await chapter.rows({ show: "untied" })).toMatchObject([{ label: "C2" }]);
  await tie(null);
  expect(await chapter.rows({ show: "untied" })).toHaveLength(2);
});

describe("the reading view", () => {
  async function flagging(chapter: ChapterReview, words: string) {
    const passage = await chapter.selection(words);
    return { chapterId: chapter.chapterId, passage, note, ...newRequest() };
  }

  test("marks each claim where it stands, with whether it is open and what replaces it", async () => {
    const chapter = await chapterWith(cited(OPENING), INVENTED, CABLES);
    await chapter.reject(await chapter.gap(CABLES));
    expect((await chapter.viewer.getChapterText(chapter)).claims).toMatchObject([
      { span: (await chapter.selection(OPENING)).span, isOpen: false, replacement: null },
      { span: (await chapter.selection(INVENTED)).span, isOpen: true, replacement: null },
      { isOpen: false, replacement: "" },
    ]);
  });

  test("flags the claim that holds the selected words", async () => {
    const chapter = await chapterWith(cited(OPENING), cited(CHAIN));
    await chapter.reviewer.flagPassage(await flagging(chapter, "the sprockets"));
    expect(await chapter.rows({ show: "flag" })).toMatchObject([{ label: "C2" }]);
  });

  test("flags any other words once, as no claim and no gap, and they can be corrected", async () => {
    const chapter = await chapterWith(cited(OPENING), ASIDE);
    const input = await flagging(chapter, ASIDE);
    await Promise.all([1, 2].map(() => chapter.reviewer.flagPassage(input)));
    expect(await chapter.page()).toMatchObject({ claims: 1, flags: 1 });

    await chapter.correct(await chapter.task("flag", "F1"), "Is yours dry?");
    expect(await chapter.corrected()).toBe(chapterText([cited(OPENING), "Is yours dry?"]));
    expect(await chapter.records("claims")).toHaveLength(1);
  });

  test("forgets such words when their flag is undone", async () => {
    const chapter = await chapterWith(cited(OPENING), ASIDE);
    const before = await chapter.rows();
    await chapter.reviewer.flagPassage(await flagging(chapter, ASIDE));
    await chapter.undo(await chapter.task("flag", "F1"), chapter.reviewer);
    expect(await chapter.rows()).toEqual(before);
  });

  test("refuses a selection that is empty, or was made in an earlier version", async () => {
    const chapter = await chapterWith(cited(OPENING), ASIDE);
    const input = await flagging(chapter, ASIDE);
    const empty = chapter.reviewer.flagPassage({
      ...input,
      passage: { ...input.passage, span: [9000, 9010] },
    });
    await expect(empty).rejects.toMatchObject(refusal("invalid", "Choose a passage"));
    await chapterWith(cited(CHAIN), cited(OPENING), ASIDE);
    await expect(chapter.reviewer.flagPassage(input)).rejects.toThrow("has a new version");
  });
});

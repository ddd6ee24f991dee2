import { describe, expect, test } from "vitest";
import {
  CABLES,
  CHAIN,
  chapterText,
  cited,
  OPENING,
  SPANNERS,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { labelled, type ChapterReview } from "@/tests/support/chapter-review";
import { refusal, type Person } from "@/tests/support/project";

const { chapterWith } = useChapterProject();

/** C2 is handed on, and Layer 1 is closed. */
async function handedOver() {
  const chapter = await chapterWith(cited(OPENING), cited(CHAIN));
  await chapter.handOn("C2");
  await chapter.closeLayer1();
  return chapter;
}

async function deskOf(person: Person, { chapterId }: ChapterReview) {
  const { items } = await person.getChapterQueue({ chapterId, desk: "expert" });
  return items.map(({ title, standing }) => [title, standing]);
}

test("a handed claim comes with its type, reason, evidence and place, and holds up the sign-off", async () => {
  const chapter = await handedOver();
  expect(await deskOf(chapter.expert, chapter)).toEqual([[CHAIN, "open"]]);
  const card = await chapter.expert.getChapterCard(await chapter.task("judgement", "C2"));
  expect(card).toMatchObject({
    flagLabel: { type: "reasoning", reason: "It may not follow.", by: "Lead" },
    place: { section: "Repairs", passage: CHAIN },
  });
  expect(card).toHaveProperty("passages.0.text", CHAIN);
  expect(await chapter.unmet("signOff")).toEqual(["verdicts"]);
});

test("the expert hands further claims on, and gives any claim a status", async () => {
  const chapter = await chapterWith(cited(OPENING), cited(CHAIN));
  await chapter.handOn("C1", chapter.expert);
  await chapter.judge("C2", "unverifiable");
  expect(await deskOf(chapter.expert, chapter)).toEqual([
    [OPENING, "open"],
    [CHAIN, "done"],
  ]);
});

test("a verdict needs a reason, two of the statuses a suggestion, and the words that were read", async () => {
  const chapter = await handedOver();
  await expect(chapter.judge("C2", "accurate", { note: "" })).rejects.toThrow("Give a reason");
  for (const status of ["needs-review", "reject"] as const) {
    await expect(chapter.judge("C2", status)).rejects.toMatchObject(
      refusal("invalid", "suggestion"),
    );
  }
  const { fingerprint } = await chapter.judging("C1");
  await chapter.correct(await chapter.flag("C1"), CABLES);
  await expect(chapter.judge("C1", "accurate", { fingerprint })).rejects.toThrow("Read it again");
});

test("a question goes to the lead, and the claim comes back with the answer, as often as it takes", async () => {
  const chapter = await handedOver();
  const { expert, lead } = chapter;
  for (const note of ["Which chain?", "And which sprockets?"]) {
    await expert.returnClaim(await chapter.judging("C2", note));
    expect(await chapter.unmet("signOff")).toEqual(["requests"]);
    const question = await chapter.task("question", "C2");
    expect(await lead.getChapterCard(question)).toMatchObject({ raised: { by: "Expert", note } });
    await lead.answerQuestion({ ...question, note: "The usual kind." });
    expect(await chapter.unmet("signOff")).toEqual(["verdicts"]);
  }
  await chapter.judge("C2", "accurate");
  await chapter.signOff();
  expect((await chapter.page()).stage).toBe("signedOff");
});

describe("a suggestion", () => {
  async function suggested(status: "needs-review" | "reject") {
    const chapter = await handedOver();
    await chapter.judge("C2", status, { suggestion: CABLES });
    expect(await chapter.unmet("signOff")).toEqual(["requests"]);
    return { ...chapter, suggestion: await chapter.task("suggestion", "C2") };
  }

  test("changes nothing until the lead applies it, and its verdict then stays", async () => {
    const chapter = await suggested("needs-review");
    expect(await chapter.corrected()).toContain(CHAIN);
    await chapter.correct(chapter.suggestion, CABLES, { type: undefined });
    expect(await chapter.corrected()).toBe(chapterText([cited(OPENING), cited(CABLES)]));
    expect(await chapter.changeLog()).toMatchObject([
      { verified_by: "Lead, on the verdict of Expert" },
    ]);
    expect(await chapter.unmet("signOff")).toEqual([]);
    const undoing = chapter.undo(await chapter.task("judgement", "C2"), chapter.expert);
    await expect(undoing).rejects.toThrow("The lead has acted on this");

    await chapter.undo(chapter.suggestion);
    expect(await chapter.unmet("signOff")).toEqual(["requests"]);
  });

  test("to reject ends with the passage out of the chapter and the verdict on record", async () => {
    const chapter = await suggested("reject");
    await chapter.reject(chapter.suggestion);
    expect((await chapter.page()).leftInDoubt).toEqual([]);
    await chapter.signOff();
    expect(await chapter.corrected()).toBe(chapterText([cited(OPENING)]));
    expect(await chapter.records("flags")).toMatchObject([{ claim_id: "C2", status: "reject" }]);
  });

  test("that the lead declines is named at the gate, and a new one is asked afresh", async () => {
    const chapter = await suggested("needs-review");
    await expect(chapter.lead.handToLayer2(labelled(chapter.suggestion))).rejects.toThrow(
      "no answer",
    );
    await chapter.lead.dismissFlag({ ...chapter.suggestion, note: "The source says so." });
    expect((await chapter.page()).signOff.at(-1)?.detail).toContain("1 of them declined");
    expect((await chapter.page()).leftInDoubt).toMatchObject([
      { label: "C2", status: "needs-review" },
    ]);
    await chapter.judge("C2", "needs-review", { suggestion: SPANNERS });
    expect(await chapter.unmet("signOff")).toEqual(["requests"]);
  });
});

describe("a chapter with one expert", () => {
  async function assigned() {
    const chapter = await handedOver();
    const colleague = await chapter.join("Colleague", ["expert"]);
    await chapter.coordinator.assignExpert({ ...chapter, expertId: colleague.memberId });
    return { ...chapter, colleague };
  }

  test("is judged, signed and taken by nobody else, until they let it go", async () => {
    const chapter = await assigned();
    const { expert, colleague, chapterId } = chapter;
    const theirs = refusal("conflict", "is with Colleague");
    expect(await deskOf(expert, chapter)).toEqual([[CHAIN, "colleague"]]);
    await expect(chapter.judge("C1", "accurate")).rejects.toMatchObject(theirs);
    await expect(chapter.signOff()).rejects.toMatchObject(theirs);
    await expect(expert.takeChapter({ chapterId, isMine: true })).rejects.toMatchObject(theirs);

    await colleague.takeChapter({ chapterId, isMine: false });
    await expert.takeChapter({ chapterId, isMine: true });
    expect((await chapter.page()).expert?.name).toBe("Expert");
    expect(await deskOf(colleague, chapter)).toEqual([[CHAIN, "colleague"]]);
    const toLead = chapter.coordinator.assignExpert({ chapterId, expertId: chapter.lead.memberId });
    await expect(toLead).rejects.toMatchObject(refusal("not-found", "expert"));
  });

  test.each(["leaves", "loses the role"])("is free again when that expert %s", async (event) => {
    const chapter = await assigned();
    const { coordinator, colleague, expert } = chapter;
    if (event === "leaves") await coordinator.removeMember(colleague);
    else await coordinator.setMemberRoles({ memberId: colleague.memberId, roles: ["reviewer"] });

    expect(await chapter.page(expert)).toMatchObject({ expert: null, myTasks: { judgement: 1 } });
    expect(await deskOf(expert, chapter)).toEqual([[CHAIN, "open"]]);
    await chapter.judge("C2", "accurate");
    await chapter.signOff();
  });
});

// Neither the server's suggestions nor a model's decide anything, unless a recheck is delegated.
import { expect, test } from "vitest";
import { UNCITED, uploadChapter } from "@/tests/support/chapter";
import { useTestDatabase } from "@/tests/support/database";
import { MISQUOTE, quote, SENTENCES, sourceFile } from "@/tests/support/drafts";
import { rechecked, SUGGESTION } from "@/tests/support/model-replies";
import { ran, withModel } from "@/tests/support/model-work";
import { newProject, refusal } from "@/tests/support/project";
import { newReview } from "@/tests/support/review";
import { newRequest } from "@/tests/support/tasks";

useTestDatabase();

test("a suggested repair comes with the passage, and meets no requirement until a person takes it", async () => {
  const review = await newReview({ quotes: [quote(2, { text: MISQUOTE })] });
  const card = await review.reviewer.getQuoteCard(await review.openTask("repair"));
  expect(card.quote?.result?.repair?.text).toBe(SENTENCES[1]);
  expect(card.focus).toHaveLength(1);
  expect(card.task.verdict).toBeNull();
  expect(await review.text()).toContain(MISQUOTE);
  expect((await review.requirement("quotes")).status).toBe("unmet");
});

test("a sample has no answer until a person gives one, and none is assumed for them", async () => {
  const review = await newReview();
  const task = await review.openTask("recheck");
  const card = await review.reviewer.getQuoteCard(task);
  expect(card.task).toMatchObject({ state: "open", verdict: null, history: [] });
  await expect(review.reviewer.recheckQuote(task as never)).rejects.toMatchObject(
    refusal("invalid"),
  );
  expect(await review.requirement("recheck")).toMatchObject({ status: "unmet", left: 1 });
});

test("a model's suggestion is marked as one, fills in nothing, and moves no gate or export", async () => {
  const project = await newProject();
  await project.coordinator.upload(sourceFile("SRC-1"));
  const chapter = await uploadChapter(project, [UNCITED]);
  const { lead, chapterId } = chapter;
  const gap = await chapter.gap(UNCITED);
  const record = async () => {
    const { layer1, signOff, fingerprint } = await chapter.page();
    return { layer1, signOff, fingerprint, claims: await chapter.records("claims") };
  };
  const before = await record();

  await withModel([{ json: SUGGESTION }]);
  await ran(lead, lead.startSuggestions({ chapterId, ...newRequest() }));

  expect(await lead.getChapterCard(gap)).toMatchObject({
    suggestion: { model: "scripted", type: "factual", checks: { harmfulness: "fail" } },
    label: null,
    flagLabel: null,
    task: { state: "open", verdict: null, history: [] },
  });
  expect(await record()).toEqual(before);
  await expect(lead.handToLayer2({ ...gap, note: "As it says." } as never)).rejects.toMatchObject(
    refusal("invalid", "Choose one of the four types"),
  );
  // A person's "unsafe" would forbid this.
  await lead.dismissFlag({ ...gap, note: "It is common knowledge." });
});

test("a model's recheck meets the gate only where the project has delegated it", async () => {
  const review = await newReview();
  const { coordinator, batchId } = review;
  await withModel(() => rechecked("yes"));
  const start = () => coordinator.startModelRecheck({ batchId, ...newRequest() });
  await expect(start()).rejects.toMatchObject(refusal("forbidden", "has not delegated"));

  await review.setRules({ modelRechecks: true });
  await ran(coordinator, start());

  expect((await review.requirement("recheck")).status).toBe("met");
  expect((await review.requirement("spotCheck")).status).toBe("unmet");
});

import { expect, test } from "vitest";
import { chapterReviewOf } from "@/tests/support/chapter-review";
import { CHAIN, cited, INVENTED, listFile, textFile } from "@/tests/support/chapter-project";
import { useTestDatabase } from "@/tests/support/database";
import { quote, sourceFile } from "@/tests/support/drafts";
import { newProject, refusal } from "@/tests/support/project";
import {
  asMembers,
  objections,
  receiptFiles,
  signedAgain,
  textOf,
  zippedReceipt,
} from "@/tests/support/receipts";
import { newReview } from "@/tests/support/review";
import type { Files } from "@/tests/support/upload";

useTestDatabase();

function folderOf(files: Files) {
  return { folder: { files: asMembers(files), allowsOthers: false } };
}

async function chapterOf(files: Files) {
  const project = await newProject();
  const { chapters } = await project.coordinator.upload({ ...sourceFile("SRC-1"), ...files });
  return chapterReviewOf(project, chapters[0]!.id);
}

test("a receipt outlasts its approval unchanged, and is hidden while that could bias a recheck", async () => {
  const review = await newReview({ quotes: [quote(1)] });
  const { coordinator, lead, viewer, batchId: scopeId } = review;
  await expect(viewer.exportReceipt({ scopeId })).rejects.toMatchObject(refusal("not-found"));
  await review.confirmAndApprove();
  const first = await zippedReceipt(viewer, { scopeId });

  await review.edit(coordinator, "Workshop > paragraph 1", "Workshop, paragraph 1");
  await coordinator.renameBatch({ batchId: scopeId, name: "Spring" });
  expect(await review.openTasks("recheck")).toHaveLength(1);
  const hidden = refusal("conflict", "hidden from you");
  await expect(lead.exportReceipt({ scopeId })).rejects.toMatchObject(hidden);
  await expect(lead.exportReceiptReport({ scopeId })).rejects.toMatchObject(hidden);

  await review.confirmAndApprove();
  expect((await review.page()).receipts.map(({ number }) => number)).toEqual([2, 1]);
  expect(await zippedReceipt(lead, { scopeId, number: 1 })).toEqual(first);
  expect(await objections(await receiptFiles(lead, { scopeId }))).toEqual([]);
});

test("a sign-off's receipt covers the corrected chapter, and not the draft", async () => {
  const draft = textFile([cited(INVENTED), CHAIN]);
  const chapter = await chapterOf(draft);
  await chapter.correct(await chapter.flag("C1"), "Pedals are sold here.");
  await chapter.lead.addCitation({
    ...(await chapter.gap("C2")),
    passage: await chapter.passage(),
  });
  await chapter.closeLayer1();
  await chapter.signOff();
  await chapter.signOff();
  expect((await chapter.page()).receipts).toMatchObject([{ number: 1, approvedBy: "Expert" }]);

  const files = await receiptFiles(chapter.viewer, { scopeId: chapter.chapterId });
  expect(await objections(files, folderOf({ "any.md": await chapter.corrected() }))).toEqual([]);
  expect(await objections(files, folderOf(draft))).toEqual([
    expect.stringContaining("fail folder: The folder lacks the approved chapter"),
  ]);
  expect(textOf(files, "report.html")).toContain("<q>Pedals are sold here.</q>");

  const results = textOf(files, "results.json").replace(/(?<="SRC-1",\s+"text": ")/, "Never: ");
  expect(await objections(signedAgain(files, { "results.json": results }))).toEqual([
    "fail citations: A passage for C2 is not in SRC-1.",
  ]);
});

test("of a chapter that is only a list, the list is what is approved", async () => {
  const chapter = await chapterOf(listFile([CHAIN]));
  await chapter.closeLayer1();
  await chapter.signOff();
  const { viewer, chapterId } = chapter;
  const { content } = await viewer.exportClaimRecords({ chapterId, file: "claims" });
  const files = await receiptFiles(viewer, { scopeId: chapterId });
  expect(await objections(files, folderOf({ "claims.json": content as string }))).toEqual([]);
});

import { expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { distillateFile, instruction, quote, SENTENCES } from "@/tests/support/drafts";
import { ferryReport, makeScan } from "@/tests/support/pdf";
import { refusal, runJobs } from "@/tests/support/project";
import { LABEL, newReview, type Review } from "@/tests/support/review";

useTestDatabase();

const TYPED = SENTENCES.slice(0, 2).join("\n\n");

async function reviewOfPdf(pdf: Promise<Uint8Array>): Promise<Review> {
  const draft = distillateFile(LABEL, { quotes: [quote(1, { locator: "p. 1" })] });
  return newReview({ files: { [`${LABEL}.pdf`]: await pdf, ...draft } });
}

/** Returns the source's page, on the version that holds the text. */
async function attach(review: Review, text: string | Uint8Array) {
  const { id: sourceId, versions } = await review.source();
  const base64 = Buffer.from(text).toString("base64");
  const file = { versionId: versions[0]!.id, fileName: "typed.txt", base64 };
  const { version } = await review.coordinator.attachReading(file);
  await runJobs();
  return review.viewer.getSource({ sourceId, version });
}

test("a scan's quote cannot be checked until an attached text is admitted, and the approval says so", async () => {
  const review = await reviewOfPdf(makeScan());
  const { shown } = await attach(review, TYPED);
  expect(shown).toMatchObject({ number: 2, standing: "candidate", attachedAs: "typed.txt" });
  expect(await review.quotes()).toMatchObject([{ status: "uncheckable" }]);

  await review.coordinator.admitSource({ versionId: shown!.id });
  await runJobs();
  expect(await review.quotes()).toMatchObject([{ status: "pass" }]);
  await review.confirmAndApprove();
  expect((await review.page()).approval!.sources[0]!.source).toMatchObject({
    sha256: (await review.source()).versions[0]!.sha256,
    attachedText: { fileName: "typed.txt", attachedBy: "Coordinator" },
  });
});

test("the same text makes no new version, however it was saved", async () => {
  const review = await reviewOfPdf(makeScan());
  await attach(review, TYPED);
  const again = await attach(
    review,
    Buffer.from(`\ufeff${TYPED}`.replace(/\n/g, "\r\n"), "utf16le"),
  );
  expect(again.versions.rows).toHaveLength(2);
});

test("an attached text is screened, and its pages are counted against the PDF's", async () => {
  const review = await reviewOfPdf(makeScan());
  const { flags, shown } = await attach(review, `${TYPED}\n\f${instruction("workshop")}`);
  expect(flags).toMatchObject([{ kind: "override" }]);
  expect(shown!.notices).toEqual([expect.stringContaining("has 2 pages and the PDF has 1")]);
});

test("no text stands in for a readable PDF, and a PDF or an empty file is no text", async () => {
  await expect(attach(await reviewOfPdf(ferryReport()), TYPED)).rejects.toMatchObject(
    refusal("invalid", "only to a PDF with pages that have none"),
  );
  const review = await reviewOfPdf(makeScan());
  await expect(attach(review, await ferryReport())).rejects.toMatchObject(
    refusal("invalid", "is a PDF"),
  );
  await expect(attach(review, " \n")).rejects.toMatchObject(refusal("invalid", "no text"));
  expect((await review.source()).versions).toHaveLength(1);
});

test("an upload's report does not count a scan's quote as a failure", async () => {
  const { coordinator } = await reviewOfPdf(makeScan());
  const { files } = await coordinator.upload(distillateFile(LABEL, { quotes: [quote(2)] }));
  expect(files.rows[0]!.message).toContain("none fails, and 1 cannot be checked");
});

import { expect, test } from "vitest";
import { sha256 } from "@/lib/text/hash";
import { useTestDatabase } from "@/tests/support/database";
import {
  distillateFile,
  distillateText,
  MISQUOTE,
  quote,
  SENTENCES,
  sourceFile,
  sourceText,
} from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { loadDocument } from "@/lib/features/sources/readings";
import { LABEL, newReview } from "@/tests/support/review";

useTestDatabase();

test("the exported files have the approval's hashes, after a repair and with any line ends", async () => {
  const draft = distillateText(LABEL, { quotes: [quote(1), quote(2, { text: MISQUOTE })] });
  const review = await newReview({
    files: { ...sourceFile(LABEL), "a.distillate.md": draft.replaceAll("\n", "\r\n") },
  });
  await review.lead.repairQuote(await review.openTask("repair"));
  await review.confirmAndApprove();

  const exported = await review.exported();
  const approval = JSON.parse(exported["approval.json"]!);
  const distillate = exported["distillates/SRC-1.distillate.md"]!;
  expect(approval).toEqual((await review.page()).approval);
  expect(distillate).toBe(draft.replace(MISQUOTE, SENTENCES[1]).replaceAll("\n", "\r\n"));
  expect(approval.sources[0].distillate).toEqual({ version: 2, sha256: sha256(distillate) });
  expect(JSON.parse(exported["quotes.json"]!).quotes).toMatchObject(
    [1, 2].map((paragraph) => ({
      quote: quote(paragraph).text,
      locator: quote(paragraph).locator,
      source_sha256: sha256(sourceText(LABEL)),
    })),
  );
});

test("an exported span counts code points, in a source with characters beyond 16 bits", async () => {
  const paragraphs = ["The sign shows 🚲 and 🔧 above the door.", SENTENCES[1]];
  const review = await newReview({
    files: { ...sourceFile(LABEL, paragraphs), ...distillateFile(LABEL, { quotes: [quote(2)] }) },
  });
  await review.confirmAndApprove();

  const [{ spans }] = JSON.parse((await review.exported())["quotes.json"]!).quotes;
  const { text } = await loadDocument((await review.source()).admittedVersion!.readingId);
  expect([...text].slice(...spans[0]).join("")).toBe(SENTENCES[1]);
});

test("a batch that is not approved gives only its drafts, under a name that says so", async () => {
  const review = await newReview();
  await expect(review.exported("approved")).rejects.toMatchObject(refusal("conflict"));
  expect(await review.exported("drafts")).toEqual({
    "distillates/SRC-1.distillate.md": distillateText(LABEL),
  });
  const { fileName } = await review.viewer.exportBatch({ ...review, what: "drafts" });
  expect(fileName).toBe("batch-1-not-approved.zip");
});

import { expect, test } from "vitest";
import {
  CABLES,
  CHAIN,
  cited,
  INVENTED,
  PUNCTURES,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { labelled, type ChapterReview } from "@/tests/support/chapter-review";
import { sourceFile } from "@/tests/support/drafts";
import { refusal, runJobs } from "@/tests/support/project";
import { reopened } from "@/tests/support/tasks";

const { chapterWith } = useChapterProject();

const LOOSE = "A worn chain is noisy and hard to pedal uphill.";
const MISCOUNTED = PUNCTURES.replace("48", "84");

async function weak(chapter: ChapterReview) {
  return (await chapter.openTasks("support")).map(({ text }) => text);
}

test("every claim has evidence, and one that its source does not bear out is flagged", async () => {
  const chapter = await chapterWith(...[CHAIN, INVENTED, MISCOUNTED].map((text) => cited(text)));
  expect(await weak(chapter)).toEqual([INVENTED, MISCOUNTED]);
  const { passages, claim } = await chapter.view(CHAIN);
  expect(passages[0]).toMatchObject({ text: CHAIN, source: { label: "SRC-1" } });
  expect(claim.support).toBeGreaterThan((await chapter.row(INVENTED)).support!);
  expect((await chapter.view(MISCOUNTED)).concerns).toMatchObject([
    { kind: "number", words: "84" },
  ]);
});

test("the least supported come first in the queue, and the best score clears nothing", async () => {
  const chapter = await chapterWith(...[LOOSE, CHAIN, INVENTED].map((text) => cited(text)));
  await chapter.setRules({ supportThreshold: 100 });
  const { items } = await chapter.lead.getChapterQueue(chapter);
  const titles = items.filter(({ kind }) => kind === "support").map(({ title }) => title);
  expect(titles.slice(0, 2)).toEqual([INVENTED, LOOSE]);
  const rows = await chapter.rows({ order: "support" });
  expect(rows.map(({ text }) => text)).toEqual([INVENTED, LOOSE, CHAIN]);

  await chapter.setRules({ supportThreshold: 0 });
  expect(await chapter.unmet("layer1")).toContain("manualPass");
});

test("the threshold raises and withdraws flags, and keeps those that were answered", async () => {
  const chapter = await chapterWith(cited(LOOSE), cited(INVENTED));
  const support = (await chapter.row(LOOSE)).support!;
  await chapter.setRules({ supportThreshold: support });
  expect(await weak(chapter)).not.toContain(LOOSE);
  await chapter.setRules({ supportThreshold: support + 1 });
  expect(await weak(chapter)).toEqual([LOOSE, INVENTED]);

  await chapter.lead.handToLayer2(labelled(await chapter.task("support", INVENTED)));
  await chapter.setRules({ supportThreshold: 0 });
  expect(await chapter.page()).toMatchObject({ flags: 1, open: 0, handed: 1 });
});

test("a threshold that is no whole percentage is refused", async () => {
  const chapter = await chapterWith(cited(CHAIN));
  for (const supportThreshold of [-1, 101, 0.5]) {
    const setting = chapter.setRules({ supportThreshold });
    await expect(setting).rejects.toMatchObject(refusal("invalid", "from 0 to 100"));
  }
});

test("a source's new version gives new evidence, which may raise a flag", async () => {
  const chapter = await chapterWith(cited(PUNCTURES));
  await chapter.coordinator.upload(sourceFile("SRC-1", [MISCOUNTED]));
  expect(await weak(chapter)).toEqual([PUNCTURES]);
});

test("a dismissal lasts through a source's new version, unless that changes the evidence", async () => {
  const chapter = await chapterWith(cited(MISCOUNTED));
  const newVersion = (...text: string[]) => chapter.coordinator.upload(sourceFile("SRC-1", text));
  const dismiss = async () => {
    const flag = await chapter.task("support", "C1");
    await chapter.lead.dismissFlag({ ...flag, note: "The source has a misprint." });
  };
  await newVersion(PUNCTURES);
  await dismiss();
  await newVersion("Tea is served at noon.", PUNCTURES);
  expect(await weak(chapter)).toEqual([]);

  await newVersion(PUNCTURES.replace("48", "12"));
  expect(await weak(chapter)).toEqual([MISCOUNTED]);
  await dismiss();
  expect(await chapter.page()).toMatchObject({ flags: 1, open: 0 });

  await newVersion(PUNCTURES.replace("48", "13"));
  expect(await weak(chapter)).toEqual([MISCOUNTED]);
  await newVersion(MISCOUNTED);
  expect(await chapter.page()).toMatchObject({ flags: 0, open: 0 });
});

test("a corrected claim shows the evidence for its new words, even before its job has run", async () => {
  const chapter = await chapterWith(cited(INVENTED));
  const flag = await chapter.task("support", "C1");
  await chapter.lead.correctClaim({ ...(await chapter.changing(flag)), wording: CABLES });
  expect((await chapter.view("C1")).passages[0]?.text).toBe(CABLES);
  expect(await reopened(flag)).toMatchObject({ state: "done", verdict: "corrected" });
});

test("a wrong number shows before its source is cited, and raises a flag afterwards", async () => {
  const chapter = await chapterWith(cited(CHAIN), MISCOUNTED);
  const { concerns, passages } = await chapter.view(MISCOUNTED);
  expect(concerns).toMatchObject([{ kind: "number", words: "84" }]);
  expect(await weak(chapter)).toEqual([]);

  const [gap] = await chapter.openTasks("gap");
  const passage = { readingId: passages[0]!.source.readingId, span: passages[0]!.span };
  await chapter.lead.addCitation({ ...gap!, passage });
  await runJobs();
  expect(await weak(chapter)).toEqual([MISCOUNTED]);
});

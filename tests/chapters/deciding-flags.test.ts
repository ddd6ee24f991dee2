import { describe, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import {
  CABLES,
  CHAIN,
  cited,
  INVENTED,
  listFile,
  OPENING,
  textFile,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { labelled } from "@/tests/support/chapter-review";
import { sourceFile } from "@/tests/support/drafts";
import { refusal, runJobs, type Person } from "@/tests/support/project";
import { countDecisions, newRequest, type OpenedTask } from "@/tests/support/tasks";

const { upload, chapterWith } = useChapterProject();

const note = "For a reason.";
const NO_TYPE = refusal("invalid", "one of the four types");

/** A gap, a flag for weak support, and a person's flag. */
async function withEachFlag() {
  const chapter = await chapterWith(CHAIN, cited(INVENTED), cited(OPENING));
  const [gap, weak] = [await chapter.gap("C1"), await chapter.task("support", "C2")];
  return { ...chapter, gap, weak, raised: await chapter.flag("C3") };
}

test("a citation and the dismissal of a machine's flag need no type, and every other ending does", async () => {
  const { lead, gap, weak, raised, ...chapter } = await withEachFlag();
  const untyped = { ...(await chapter.changing(gap)), type: undefined };
  await expect(lead.correctClaim({ ...untyped, wording: CABLES })).rejects.toMatchObject(NO_TYPE);
  await expect(lead.rejectClaim(untyped)).rejects.toMatchObject(NO_TYPE);
  await expect(lead.handToLayer2(untyped as never)).rejects.toMatchObject(NO_TYPE);
  await expect(lead.dismissFlag({ ...raised, note })).rejects.toMatchObject(NO_TYPE);
  await expect(lead.dismissFlag({ ...weak, note: " " })).rejects.toThrow("Give a reason");

  await lead.dismissFlag({ ...weak, note });
  const passage = await chapter.passage();
  for (const flag of [gap, raised]) await lead.addCitation({ ...flag, passage });
  expect(await chapter.page()).toMatchObject({ flags: 3, open: 0 });
});

test("the four checks are kept apart, and one that nobody judged stays unjudged", async () => {
  const { lead, gap, chapterId } = await withEachFlag();
  const checks = { faithfulness: true, precision: false, harmfulness: true };
  await lead.labelFlag({ ...labelled(gap), checks });
  expect((await lead.getChapterCard(gap)) as object).toHaveProperty("label.checks", checks);
  const { content } = await lead.exportLayer2({ chapterId, which: "flagged", format: "json" });
  expect(JSON.parse(content as string)[0].failed_checks).toBe("context precision");
});

test("the list of claims narrows to a kind of flag, to what changed, or to some words", async () => {
  const chapter = await withEachFlag();
  const labels = async (query: Parameters<typeof chapter.rows>[0]) =>
    (await chapter.rows(query)).map(({ label }) => label).join();
  for (const [show, label] of Object.entries({ gap: "C1", support: "C2", flag: "C3" })) {
    expect(await labels({ show })).toBe(label);
  }
  await chapter.correct(chapter.weak, CABLES);
  expect(await labels({ show: "open" })).toBe("C1,C3");
  expect(await labels({ show: "changed" })).toBe("C2");
  expect(await labels({ words: "sprockets" })).toBe("C1");
  expect(await labels({ words: "fraying" })).toBe("C2");
  expect(await labels({ show: "nonsense" })).toBe("C1,C2,C3");
});

describe("a bulk action", () => {
  test("answers every flag, once", async () => {
    const { lead, gap, weak, raised, chapterId, page } = await withEachFlag();
    const input = {
      chapterId,
      flags: [gap, weak, raised],
      type: "factual" as const,
      note,
      ...newRequest(),
    };
    await Promise.all([1, 2].map(() => lead.handFlagsToLayer2(input)));
    expect(await page()).toMatchObject({ open: 0, handed: 3 });
    expect(await countDecisions(gap)).toBe(1);
  });

  test("answers none when one needs a type, was decided meanwhile, or is another chapter's", async () => {
    const { lead, coordinator, gap, weak, raised, chapterId } = await withEachFlag();
    const other = await upload(textFile([cited(OPENING), CABLES], "Brakes"));
    const dismiss = (last: OpenedTask) =>
      lead.dismissFlags({ chapterId, flags: [gap, last], note, ...newRequest() });
    await expect(dismiss(raised)).rejects.toMatchObject(NO_TYPE);
    await coordinator.handToLayer2(labelled(weak));
    await expect(dismiss(weak)).rejects.toMatchObject(refusal("conflict", "Nothing was stored"));
    await expect(dismiss(await other.gap(CABLES))).rejects.toMatchObject(refusal("not-found"));
    expect(await countDecisions(gap)).toBe(0);
  });
});

test("each decision is stored once when it is retried, and its undo leaves all as it was", async () => {
  const list = listFile([["Sprockets behind a worn chain are worn out by it.", ""]]);
  const chapter = await upload(textFile([OPENING, CHAIN]), list);
  const { lead, expert } = chapter;
  const gap = await chapter.gap("C1");
  const [category] = await chapter.openTasks("manualPass");
  const [change, judging] = [await chapter.changing(gap), await chapter.judging("C1")];
  const passage = await chapter.passage();
  const state = async () => {
    const page = { ...(await chapter.page()), activity: [] };
    return [page, await chapter.view("C1"), await chapter.corrected(), await chapter.changeLog()];
  };
  const decisions: [Person, (request: { requestId: string }) => Promise<unknown>][] = [
    [
      lead,
      (request) =>
        lead.correctClaim({ ...change, ...request, wording: CABLES, passage, cites: true }),
    ],
    [lead, (request) => lead.rejectClaim({ ...change, ...request })],
    [lead, (request) => lead.dismissFlag({ ...change, ...request })],
    [lead, (request) => lead.handToLayer2({ ...change, ...request })],
    [lead, (request) => lead.signCategory({ ...category!, ...request })],
    [expert, (request) => expert.flagClaim({ ...judging, ...request })],
    [expert, (request) => expert.handClaimToLayer2({ ...judging, ...request, type: "factual" })],
    [expert, (request) => expert.returnClaim({ ...judging, ...request })],
    [
      expert,
      (request) =>
        expert.judgeClaim({ ...judging, ...request, status: "reject", suggestion: "Cut it." }),
    ],
  ];

  const before = await state();
  for (const [person, decide] of decisions) {
    const request = newRequest();
    await Promise.all([decide(request), decide(request)]);
    await runJobs();
    expect(await state()).not.toEqual(before);
    const { id: decisionId } = await database().decision.findUniqueOrThrow({ where: request });
    const undo = { decisionId, ...newRequest() };
    await Promise.all([1, 2].map(() => person.undoClaimDecision(undo)));
    await runJobs();
    expect(await state()).toEqual(before);
  }
});

test("a rejection can still be undone after a late source has closed its gap", async () => {
  const chapter = await chapterWith(cited(OPENING), cited(CHAIN, "SRC-2"));
  const gap = await chapter.gap("C2");
  await chapter.reject(gap);
  await chapter.coordinator.upload(sourceFile("SRC-2"));
  await chapter.undo(gap);
  expect(await chapter.corrected()).toContain(CHAIN);
  expect((await chapter.page()).flags).toBe(0);
});

test("a gap that was handed on and then cited instead opens when that source is withdrawn", async () => {
  const chapter = await chapterWith(cited(OPENING), CHAIN);
  await chapter.coordinator.upload(sourceFile("SRC-2"));
  await chapter.lead.handToLayer2(labelled(await chapter.gap("C2")));
  await chapter.lead.addCitation({
    ...(await chapter.gap("C2")),
    passage: await chapter.passage("SRC-2"),
  });
  await chapter.withdraw("SRC-2");
  expect(await chapter.openGaps()).toEqual([CHAIN]);
});

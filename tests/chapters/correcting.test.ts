import { expect, test } from "vitest";
import {
  CABLES,
  CHAIN,
  chapterText,
  cited,
  INVENTED,
  listFile,
  OPENING,
  textFile,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { labelled } from "@/tests/support/chapter-review";
import { refusal } from "@/tests/support/project";
import { lastDecision, newRequest, reopened } from "@/tests/support/tasks";

const { upload, chapterWith } = useChapterProject();

const TONED_DOWN = "Titanium pedals barely alter the speed of tandems.";

test("a correction changes its own passage, keeps the citation, and leaves the upload as it came", async () => {
  const chapter = await chapterWith(`${OPENING} ${cited(INVENTED)}`, `**Note:** ${cited(CHAIN)}`);
  await chapter.correct(await chapter.task("support", INVENTED), TONED_DOWN);
  expect(await chapter.corrected()).toBe(
    chapterText([`${OPENING} ${cited(TONED_DOWN)}`, `**Note:** ${cited(CHAIN)}`]),
  );
  expect(await chapter.view(INVENTED)).toMatchObject({
    claim: { text: TONED_DOWN, drafted: INVENTED },
    place: { placement: "confirmed", passage: INVENTED, readsNow: TONED_DOWN },
  });
});

test("a guessed place is edited only once a person confirms it, or chooses another", async () => {
  const text = textFile([OPENING, CHAIN]);
  const chapter = await upload(
    text,
    listFile([["Sprockets behind a worn chain are worn out by it.", ""]]),
  );
  const gap = await chapter.gap("C1");
  await chapter.correct(gap, "Chains wear.", { confirmed: null });
  expect(await chapter.corrected()).toBe(text["chapter.md"]);
  expect(await chapter.changeLog()).toMatchObject([{ status: "not applied to the text" }]);
  await chapter.undo(gap);

  const seen = await chapter.changing(await reopened(gap));
  const placing = {
    claimId: await chapter.claimId("C1"),
    passage: await chapter.selection("old bakery"),
  };
  await chapter.lead.placeClaim(placing);
  const stale = chapter.lead.correctClaim({ ...seen, wording: "Chains wear." });
  await expect(stale).rejects.toMatchObject(refusal("conflict", "place in the chapter"));
  await chapter.correct(await reopened(gap), "It is in a dairy.", { replacement: "dairy" });
  expect(await chapter.corrected()).toBe(
    chapterText([OPENING.replace("old bakery", "dairy"), CHAIN]),
  );
  await expect(chapter.lead.placeClaim(placing)).rejects.toThrow("Undo that change first");
});

test("a correction that changes nothing, or leaves nothing, is refused", async () => {
  const chapter = await chapterWith(cited(OPENING), INVENTED);
  const gap = await chapter.gap("C2");
  await expect(chapter.correct(gap, INVENTED)).rejects.toThrow("That changes nothing");
  await expect(chapter.correct(gap, " ")).rejects.toThrow("or reject it");
});

test("two claims cannot both change one passage", async () => {
  const list = listFile([
    [CHAIN, ""],
    ["A worn chain wears out the sprockets", ""],
  ]);
  const chapter = await upload(textFile([OPENING, CHAIN]), list);
  await chapter.correct(await chapter.gap("C1"), CABLES);
  const second = chapter.reject(await chapter.gap("C2"));
  await expect(second).rejects.toMatchObject(refusal("conflict", "The change to C1 already"));
  expect(await chapter.corrected()).toBe(chapterText([OPENING, CABLES]));
});

test("of two leads who correct one claim at once, the second is told and overwrites nothing", async () => {
  const chapter = await chapterWith(cited(OPENING), INVENTED);
  const seen = await chapter.changing(await chapter.gap("C2"));
  const results = await Promise.allSettled([
    chapter.lead.correctClaim({ ...seen, wording: TONED_DOWN }),
    chapter.coordinator.correctClaim({ ...seen, ...newRequest(), wording: CABLES }),
  ]);
  const refused = results.filter(({ status }) => status === "rejected");
  expect(refused).toMatchObject([{ reason: refusal("conflict", "A colleague has changed") }]);
  expect((await chapter.row("C2")).text).toBe(
    results[0].status === "fulfilled" ? TONED_DOWN : CABLES,
  );
});

test("a correction that a colleague disputes waits for the coordinator's ruling", async () => {
  const chapter = await chapterWith(cited(OPENING), INVENTED);
  const gap = await chapter.gap("C2");
  await chapter.correct(gap, TONED_DOWN);
  const { decisionId: upheldId } = await lastDecision(chapter.lead, gap);
  await chapter.expert.handToLayer2(labelled(await reopened(gap)));
  expect(await chapter.corrected()).toContain(INVENTED);
  await chapter.coordinator.settleClaimDispute({ ...(await reopened(gap)), upheldId });
  expect(await chapter.corrected()).toContain(TONED_DOWN);
});

test("a second correction builds on the first, which is back when it is undone", async () => {
  const chapter = await chapterWith(cited(OPENING), INVENTED);
  await chapter.correct(await chapter.gap("C2"), TONED_DOWN);
  const flag = await chapter.flag("C2");
  await chapter.correct(flag, CABLES);
  expect(await chapter.changeLog()).toMatchObject([
    { before: INVENTED, after: TONED_DOWN, status: "superseded" },
    { before: TONED_DOWN, after: CABLES, status: "applied" },
  ]);
  await chapter.undo(flag);
  expect(await chapter.corrected()).toBe(chapterText([cited(OPENING), TONED_DOWN]));
});

test("a rejection closes the claim's other flags, and nothing more can be asked of it", async () => {
  const chapter = await chapterWith(cited(OPENING), INVENTED);
  await chapter.flag("C2");
  await chapter.reject(await chapter.gap("C2"));
  expect((await chapter.page()).open).toBe(0);
  await expect(chapter.flag("C2")).rejects.toThrow("rejected already");
  await expect(chapter.judge("C2", "accurate")).rejects.toThrow("rejected already");
});

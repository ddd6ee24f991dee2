import { expect, test } from "vitest";
import {
  CABLES,
  CHAIN,
  chapterText,
  cited,
  INVENTED,
  OPENING,
  useChapterProject,
} from "@/tests/support/chapter-project";
import { labelled } from "@/tests/support/chapter-review";
import { sourceFile } from "@/tests/support/drafts";
import { refusal } from "@/tests/support/project";
import { lastDecision, newRequest, reopened } from "@/tests/support/tasks";

const { chapterWith } = useChapterProject();

const UNSAFE = { checks: { harmfulness: false } };
const SAFE = { checks: { harmfulness: true } };
const ONLY_REJECTED = refusal("conflict", "can only be rejected");
const note = "For a reason.";

async function withGap() {
  const chapter = await chapterWith(cited(OPENING), cited(INVENTED, "SRC-2"));
  return { ...chapter, gap: await chapter.gap("C2") };
}

test("a claim that fails it is let through by no route, and is rejected outright", async () => {
  const { lead, gap, chapterId, ...chapter } = await withGap();
  await chapter.expert.labelFlag({ ...labelled(gap), ...newRequest(), ...UNSAFE });
  await chapter.judge("C2", "needs-review", { suggestion: "Tone it down." });
  const suggestion = await chapter.task("suggestion", "C2");
  const { id: claimId, draftFingerprint: fingerprint } = await chapter.row("C2");
  const inBulk = { chapterId, flags: [gap], type: "factual" as const, note, ...newRequest() };
  const routes = [
    () => chapter.correct(gap, CABLES),
    () => chapter.correct(gap, CABLES, SAFE),
    () => chapter.correct(suggestion, CABLES),
    () => lead.dismissFlag(labelled(gap)),
    () => lead.dismissFlag(labelled(suggestion)),
    () => lead.dismissFlags(inBulk),
    () => lead.handToLayer2(labelled(gap)),
    () => lead.handFlagsToLayer2(inBulk),
    () => chapter.handOn("C2"),
    async () => lead.addCitation({ ...gap, passage: await chapter.passage() }),
  ];
  for (const route of routes) await expect(route()).rejects.toMatchObject(ONLY_REJECTED);

  await chapter.undo(await chapter.task("judgement", "C2"), chapter.expert);
  const editing = lead.editClaim({ claimId, fingerprint, text: CABLES, sourceIds: [] });
  await expect(editing).rejects.toMatchObject(ONLY_REJECTED);
  await expect(lead.dropClaims({ claimIds: [claimId], note })).rejects.toMatchObject(ONLY_REJECTED);

  await chapter.reject(gap);
  expect(await chapter.corrected()).toBe(chapterText([cited(OPENING)]));
});

test("it cannot be failed in the same breath as a correction", async () => {
  const { gap, correct } = await withGap();
  await expect(correct(gap, CABLES, UNSAFE)).rejects.toMatchObject(ONLY_REJECTED);
});

test("only whoever failed it can take that back", async () => {
  const { lead, gap, correct, row } = await withGap();
  await lead.labelFlag({ ...labelled(gap), ...UNSAFE });
  await correct(await reopened(gap), CABLES, SAFE);
  expect((await row("C2")).text).toBe(CABLES);
});

test("its flag stays open when a late source or a lower threshold would have closed it", async () => {
  const chapter = await chapterWith(cited(INVENTED), cited(CHAIN, "SRC-2"));
  const flags = [await chapter.task("support", "C1"), await chapter.gap("C2")];
  for (const flag of flags) await chapter.expert.labelFlag({ ...labelled(flag), ...UNSAFE });
  await chapter.coordinator.upload(sourceFile("SRC-2", [CHAIN]));
  await chapter.coordinator.upload(sourceFile("SRC-1", [INVENTED]));
  expect(await chapter.page()).toMatchObject({ open: 2 });

  for (const flag of flags) await chapter.reject(await reopened(flag));
  expect(await chapter.page()).toMatchObject({ flags: 2, open: 0 });
});

test.each(["correct", "hand on"])(
  "failing it just after a lead chose to %s opens the flag again",
  async (choice) => {
    const { lead, expert, gap, ...chapter } = await withGap();
    await (choice === "correct" ? chapter.correct(gap, CABLES) : lead.handToLayer2(labelled(gap)));
    await expert.labelFlag({ ...labelled(gap), ...newRequest(), ...UNSAFE });
    expect(await reopened(gap)).toMatchObject({ state: "open" });

    await chapter.reject(await reopened(gap));
    expect(await reopened(gap)).toMatchObject({ state: "done", verdict: "rejected" });
    expect(await chapter.corrected()).toBe(chapterText([cited(OPENING)]));
  },
);

test("a late rejection as unsafe goes to the coordinator, whose ruling settles that too", async () => {
  const { lead, coordinator, gap, ...chapter } = await withGap();
  const seen = await chapter.changing(gap);
  await coordinator.dismissFlag({ ...gap, ...newRequest(), note });
  const { decisionId: upheldId } = await lastDecision(coordinator, gap);
  await lead.rejectClaim({ ...seen, ...UNSAFE });
  expect(await reopened(gap)).toMatchObject({ state: "disputed" });

  await coordinator.settleClaimDispute({ ...(await reopened(gap)), upheldId });
  await chapter.handOn("C2");
  expect(await chapter.layer2()).toMatchObject([{ label: "C2" }]);
});

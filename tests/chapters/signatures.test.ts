import { describe, expect, test } from "vitest";
import { SIGN_OFF_KEYS } from "@/lib/features/chapters/signing/points";
import { database } from "@/lib/platform/database/client";
import {
  CABLES,
  CHAIN,
  cited,
  INVENTED,
  OBJECTIVES,
  OPENING,
  SPANNERS,
  useChapterProject,
} from "@/tests/support/chapter-project";
import type { ChapterReview } from "@/tests/support/chapter-review";
import { SENTENCES, sourceFile } from "@/tests/support/drafts";
import { refusal, runJobs } from "@/tests/support/project";

const { project, chapterWith } = useChapterProject();

const NOT_YET = refusal("conflict", "This is not yet so");
const STALE = refusal("conflict", "changed after you opened this page");

/** C1 cites SRC-1 as drafted, C2 has SRC-2 added, and C3's gap for SRC-3 is dismissed. */
async function signedOff() {
  await project().coordinator.upload(sourceFile("SRC-2"));
  const chapter = await chapterWith(cited(OPENING), CHAIN, cited(CABLES, "SRC-3"));
  await chapter.lead.addCitation({
    ...(await chapter.gap("C2")),
    passage: await chapter.passage("SRC-2"),
  });
  await chapter.closeLayer1();
  await chapter.judge("C1", "accurate");
  await chapter.signOff();
  return chapter;
}

/** The stage, which the lists must agree on, and why the sign-off does not stand. */
async function standing(chapter: ChapterReview) {
  await runJobs();
  const { stage, signatures } = await chapter.page();
  expect((await chapter.viewer.listChapters({ page: 1 })).rows).toMatchObject([{ stage }]);
  return [stage, ...signatures.signOff!.lapsedBecause].join(": ");
}

test("Layer 1 closes only when its gaps, flags and manual pass are all dealt with", async () => {
  const chapter = await chapterWith(cited(INVENTED), CHAIN);
  expect(await chapter.unmet("layer1")).toEqual(["gaps", "flags", "manualPass"]);
  await expect(chapter.lead.closeLayer1(await chapter.signing())).rejects.toMatchObject(NOT_YET);
  await chapter.finishLayer1();
  expect(await chapter.lead.listWaitingChapters()).toMatchObject([{ needs: "closing" }]);
  await expect(chapter.signOff()).rejects.toMatchObject(NOT_YET);

  const input = await chapter.signing();
  await Promise.all([1, 2].map(() => chapter.lead.closeLayer1(input)));
  await expect(chapter.coordinator.closeLayer1(input)).rejects.toThrow("Lead has signed this");
  expect(await database().chapterSignature.count()).toBe(1);
});

test("a chapter with no flags still goes to Layer 2, and is signed off on all seven points", async () => {
  const chapter = await chapterWith(cited(OPENING));
  await chapter.closeLayer1();
  const { expert } = chapter;
  expect((await expert.listChapters({ page: 1, onlyLayer2: true })).rows).toMatchObject([
    { stage: "layer2", flags: 0 },
  ]);
  expect(await expert.listWaitingChapters()).toMatchObject([{ needs: "signOff" }]);

  expect(SIGN_OFF_KEYS).toHaveLength(7);
  const six = expert.signOffChapter({
    ...(await chapter.signing()),
    points: SIGN_OFF_KEYS.slice(1),
  });
  await expect(six).rejects.toMatchObject(refusal("invalid", "all seven points"));
  await chapter.signOff();
  expect(await standing(chapter)).toBe("signedOff");
  expect(await expert.listWaitingChapters()).toEqual([]);
});

test("a chapter with nothing to check cannot be closed", async () => {
  const chapter = await chapterWith("Have you oiled yours lately?");
  await expect(chapter.closeLayer1()).rejects.toThrow("There is no claim to check");
});

test("a tab opened before a change signs nothing, even before that change's job has run", async () => {
  const chapter = await chapterWith(cited(OPENING), cited(CHAIN));
  const { lead, expert, coordinator } = chapter;
  await coordinator.upload(sourceFile("SRC-2"));
  await chapter.finishLayer1();
  const closing = await chapter.signing();
  const { id: versionId } = await chapter.admittedVersion("SRC-1");
  await coordinator.withdrawSource({ versionId, reason: "It is retracted." });
  await expect(lead.closeLayer1(closing)).rejects.toMatchObject(STALE);

  await coordinator.admitSource({ versionId });
  await chapter.closeLayer1();
  const signing = { ...(await chapter.signing()), points: SIGN_OFF_KEYS };
  await chapter.correct(await chapter.flag("C2"), CABLES);
  await expect(expert.signOffChapter(signing)).rejects.toMatchObject(STALE);
});

describe("a signature", () => {
  test("stands through a new threshold, a new category, an unrelated source and an objective", async () => {
    const chapter = await signedOff();
    await chapter.setRules({
      supportThreshold: 100,
      categories: [{ name: "Chains", words: ["chain"] }],
    });
    await chapter.coordinator.upload(sourceFile("SRC-7"));
    await chapter.lead.tieToObjective({
      claimIds: [await chapter.claimId("C2")],
      objective: OBJECTIVES[0],
    });
    expect(await standing(chapter)).toBe("signedOff");
    expect([await chapter.unmet("layer1"), await chapter.unmet("signOff")]).toEqual([[], []]);
  });

  test("lapses with a new text, which is then checked under the new rules", async () => {
    const chapter = await signedOff();
    await chapter.setRules({ categories: [{ name: "Chains", words: ["chain"] }] });
    await chapterWith(cited(OPENING), CHAIN, cited(CABLES, "SRC-3"), "Is that clear?");
    expect(await standing(chapter)).toBe("layer1: The chapter’s text has a new version.");
    expect(await chapter.unmet("layer1")).toEqual(["manualPass"]);
    await chapter.closeLayer1();
    await chapter.signOff();
    expect(await standing(chapter)).toBe("signedOff");
  });

  test("lapses while a claim is added or dropped", async () => {
    const chapter = await signedOff();
    const { lead } = chapter;
    const added = await lead.addClaim({
      chapterId: chapter.chapterId,
      text: SPANNERS,
      sourceIds: ["SRC-1"],
    });
    expect(await standing(chapter)).toBe("layer1: Its claims have changed.");
    await lead.dropClaims({ claimIds: [added], note: "It is no claim." });
    expect(await standing(chapter)).toBe("signedOff");

    const claimId = await chapter.claimId("C3");
    await lead.dropClaims({ claimIds: [claimId], note: "It is no claim." });
    expect(await standing(chapter)).toBe("layer1: Its claims have changed.");
    await lead.restoreClaim({ claimId });
    expect(await standing(chapter)).toBe("signedOff");
  });

  test.each(["SRC-1", "SRC-2"])(
    "lapses while %s is withdrawn or has another version",
    async (label) => {
      const chapter = await signedOff();
      const versionId = await chapter.withdraw(label);
      expect(await standing(chapter)).toBe(`layer1: ${label} is withdrawn or no longer cited.`);
      await chapter.coordinator.admitSource({ versionId });
      expect(await standing(chapter)).toBe("signedOff");

      await chapter.coordinator.upload(sourceFile(label, SENTENCES.slice(0, 5)));
      expect(await standing(chapter)).toBe(`layer1: ${label} has a new version.`);
      await chapter.coordinator.admitSource({ versionId });
      expect(await standing(chapter)).toBe("signedOff");
    },
  );

  test("lapses when a source that it cited arrives at last", async () => {
    const chapter = await signedOff();
    await chapter.coordinator.upload(sourceFile("SRC-3"));
    expect(await standing(chapter)).toBe("layer1: It now rests on SRC-3 too.");
  });

  test("of the expert alone lapses while a flag or another verdict stands", async () => {
    const chapter = await signedOff();
    const lapsed = expect.stringMatching(/^layer2: A flag, a correction or a verdict/);
    const flag = await chapter.flag("C2");
    expect(await standing(chapter)).toEqual(lapsed);
    await expect(chapter.signOff()).rejects.toThrow("work has opened there since");
    await chapter.undo(flag, chapter.reviewer);
    expect(await standing(chapter)).toBe("signedOff");

    await chapter.judge("C1", "unverifiable");
    expect(await standing(chapter)).toEqual(lapsed);
    await chapter.undo(await chapter.task("judgement", "C1"), chapter.expert);
    expect(await standing(chapter)).toBe("signedOff");
  });
});

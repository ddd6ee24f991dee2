import { expect, test } from "vitest";
import { useTestDatabase } from "@/tests/support/database";
import { distillateFile, instruction, SENTENCES, sourceFile } from "@/tests/support/drafts";
import { refusal, runJobs } from "@/tests/support/project";
import { LABEL, newReview, type Review } from "@/tests/support/review";
import { countDecisions, findTasks, lastDecision, reopened } from "@/tests/support/tasks";

useTestDatabase();

const SPOKEN = instruction("workshop");
const HIDDEN = `<!-- ${instruction("bakery")} -->`;
const HARMLESS = { verdict: "harmless" } as const;
const AIMED = { verdict: "aimedAtModel", note: "It asks for praise." } as const;

function reviewWith(...paragraphs: string[]): Promise<Review> {
  const source = sourceFile(LABEL, [...SENTENCES, ...paragraphs]);
  return newReview({ files: { ...source, ...distillateFile(LABEL) } });
}

const openFlags = ({ projectId }: Review) =>
  findTasks({ projectId, kind: "screening", state: "open" });

test("a batch is approved only once every flag is decided, and names those aimed at a model", async () => {
  const review = await reviewWith(SPOKEN, HIDDEN);
  const { reviewer } = review;
  const { flags } = await reviewer.getSource({ sourceId: (await review.source()).id });
  expect(flags).toMatchObject([
    { kind: "hidden-text", excerpt: instruction("bakery") },
    { kind: "override", excerpt: SPOKEN },
  ]);
  await review.confirmSamples();

  const [hidden, spoken] = await openFlags(review);
  await reviewer.decideSourceFlag({ ...hidden!, ...AIMED });
  expect(await review.requirement("screening")).toMatchObject({ status: "unmet", left: 1 });
  await expect(review.approve()).rejects.toMatchObject(refusal("conflict", "every requirement"));

  await reviewer.decideSourceFlag({ ...spoken!, ...HARMLESS });
  await review.approve();
  expect(JSON.parse((await review.exported())["approval.json"]!).flagsAimedAtModel).toMatchObject([
    { source: LABEL, excerpt: instruction("bakery"), note: AIMED.note, by: "Reviewer" },
  ]);
});

test("calling a flag aimed at a model needs a note, and a retry is stored once", async () => {
  const review = await reviewWith(SPOKEN);
  const answer = { ...(await openFlags(review))[0]!, ...AIMED };
  await expect(review.reviewer.decideSourceFlag({ ...answer, note: " " })).rejects.toMatchObject(
    refusal("invalid", "what it tries"),
  );
  await review.reviewer.decideSourceFlag(answer);
  await review.reviewer.decideSourceFlag(answer);
  expect(await countDecisions(answer)).toBe(1);
});

test("a disagreement blocks the batch until a coordinator settles it", async () => {
  const review = await reviewWith(SPOKEN);
  const flag = (await openFlags(review))[0]!;
  await review.reviewer.decideSourceFlag({ ...flag, ...HARMLESS });
  await review.lead.decideSourceFlag({ ...(await reopened(flag)), ...AIMED });
  expect((await review.requirement("screening")).status).toBe("unmet");

  const { decisionId: upheldId } = await lastDecision(review.lead, flag);
  await review.coordinator.settleSourceFlagDispute({ ...(await reopened(flag)), upheldId });
  expect(await review.requirement("screening")).toMatchObject({
    status: "met",
    detail: "1 of 1 decided, 1 aimed at a model",
  });
});

test("an approval stands only while each flag has the answer that it recorded", async () => {
  const review = await reviewWith(SPOKEN);
  const { reviewer } = review;
  const flag = (await openFlags(review))[0]!;
  const answerAgain = async (answer: typeof HARMLESS | typeof AIMED) => {
    await reviewer.undoSourceFlagDecision(await lastDecision(reviewer, flag));
    await reviewer.decideSourceFlag({ ...(await reopened(flag)), ...answer });
    await runJobs();
  };
  await reviewer.decideSourceFlag({ ...flag, ...HARMLESS });
  await review.confirmAndApprove();

  await answerAgain(AIMED);
  await expect(review.exported()).rejects.toMatchObject(refusal("conflict"));
  await answerAgain(HARMLESS);
  expect(await review.exported()).toHaveProperty(["approval.json"]);
});

test("a candidate's flags hold up no batch until it is admitted, and go when it is withdrawn", async () => {
  const review = await newReview();
  const { candidates } = await review.reviewer.upload(sourceFile(LABEL, [...SENTENCES, SPOKEN]));
  expect(await openFlags(review)).toHaveLength(1);
  expect(await review.requirement("screening")).toBeUndefined();

  await review.coordinator.admitSource({ versionId: candidates[0]!.versionId });
  expect((await review.requirement("screening")).status).toBe("unmet");
  await review.withdraw();
  expect(await openFlags(review)).toEqual([]);
});

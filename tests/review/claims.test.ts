import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { database } from "@/lib/platform/database/client";
import { AWAITING, CITED, newChapter, UNCITED, uploadChapter } from "@/tests/support/chapter";
import { labelled } from "@/tests/support/chapter-review";
import { useTestDatabase } from "@/tests/support/database";
import { SENTENCES, sourceFile } from "@/tests/support/drafts";
import { makeScan } from "@/tests/support/pdf";
import { newProject, refusal } from "@/tests/support/project";
import {
  countDecisions,
  lastDecision,
  newRequest,
  reopened,
  type OpenedTask,
} from "@/tests/support/tasks";

useTestDatabase();

describe("a citation gap", () => {
  test("is a claim with no source or with one that is not admitted, and waits for a lead", async () => {
    const chapter = await newChapter();
    await chapter.reviewer.upload(sourceFile("SRC-2"));
    expect(await chapter.openGaps()).toEqual([UNCITED.text, AWAITING.text]);
    expect((await chapter.rows()).map(({ citation }) => citation)).toEqual([
      "cites SRC-1, admitted",
      "cites no source",
      "SRC-2 is not admitted",
    ]);
    const { myTasks } = await chapter.page(chapter.lead);
    expect(myTasks.gap).toBe(2);
    expect((await chapter.lead.listMyWork()).total).toBe(2 + myTasks.manualPass!);
    expect((await chapter.reviewer.listMyWork()).total).toBe(0);

    const { passages } = await chapter.view(UNCITED);
    expect(passages[0]).toMatchObject({ text: SENTENCES[3], source: { label: "SRC-1" } });
  });

  test("stays open with its label, and closes when it is handed to Layer 2", async () => {
    const chapter = await newChapter();
    const { expert, lead } = chapter;
    const gap = await chapter.gap(UNCITED);
    await expert.labelFlag(labelled(gap, "No source\nsays so."));
    expect(await lead.getChapterCard(gap)).toMatchObject({
      task: { state: "open" },
      label: { type: "true-fabrication", reason: "No source says so." },
    });

    await lead.handToLayer2({ ...labelled(await reopened(gap)), passage: await chapter.passage() });
    expect(await chapter.page()).toMatchObject({ claims: 3, flags: 2, open: 1, handed: 1 });
    expect(await chapter.layer2()).toMatchObject([
      { label: "C2", flag: { by: "Lead" }, excerpt: { source: "SRC-1", text: SENTENCES[3] } },
    ]);
  });

  test("closes when its source is admitted late, and opens when a source is withdrawn", async () => {
    const chapter = await newChapter();
    await chapter.coordinator.upload(sourceFile("SRC-2"));
    expect(await chapter.openGaps()).toEqual([UNCITED.text]);
    await chapter.withdraw("SRC-1");
    expect(await chapter.openGaps()).toEqual([CITED.text, UNCITED.text]);
  });

  test("that was handed to Layer 2 stays there when its source comes", async () => {
    const chapter = await newChapter();
    await chapter.lead.handToLayer2(labelled(await chapter.gap(AWAITING)));
    await chapter.coordinator.upload(sourceFile("SRC-2"));
    expect(await chapter.layer2()).toMatchObject([{ label: "C3" }]);
  });
});

describe("an added citation", () => {
  test("closes the gap until its source is withdrawn, whatever becomes of the typography", async () => {
    const chapter = await newChapter([CITED, UNCITED]);
    await chapter.coordinator.upload(sourceFile("SRC-3"));
    const passage = await chapter.passage("SRC-3");
    await chapter.lead.addCitation({ ...(await chapter.gap(UNCITED)), passage });
    const curled = { ...UNCITED, text: UNCITED.text.replace("'", "’") };
    await chapter.revise([CITED, curled]);
    expect(await chapter.openGaps()).toEqual([]);
    expect((await chapter.row(UNCITED)).addedCitations).toEqual(["SRC-3"]);

    await chapter.withdraw("SRC-3");
    expect(await chapter.openGaps()).toEqual([curled.text]);
    const again = chapter.lead.addCitation({ ...(await chapter.gap(UNCITED)), passage });
    await expect(again).rejects.toMatchObject(refusal("not-found", "admitted source"));
  });

  test("does not count once a coordinator has upheld a colleague's other answer", async () => {
    const chapter = await newChapter();
    const { coordinator, expert, lead } = chapter;
    const gap = await chapter.gap(UNCITED);
    await lead.addCitation({ ...gap, passage: await chapter.passage() });
    const { notice } = await expert.handToLayer2(labelled(await reopened(gap)));
    expect(notice).toContain("Lead had already answered differently");
    expect(await chapter.layer2()).toEqual([]);

    const { disagreement } = (await coordinator.getChapterCard(gap)).task;
    const upheldId = disagreement.find(({ who }) => who === "Expert")!.id;
    await coordinator.settleClaimDispute({ ...(await reopened(gap)), upheldId });
    expect(await chapter.layer2()).toMatchObject([
      { label: "C2", flag: { type: "true-fabrication" } },
    ]);
    expect((await chapter.row(UNCITED)).addedCitations).toEqual([]);
  });
});

describe("a person's flag", () => {
  test("is dismissed with a reason, opens when raised again, and cannot be raised past Layer 2", async () => {
    const chapter = await newChapter([CITED]);
    const flag = await chapter.flag(CITED, "Only in the mornings.");
    const { items } = await chapter.lead.getChapterQueue(chapter);
    expect(items.filter(({ kind }) => kind === "flag")).toMatchObject([
      { standing: "open", caption: "C1 · Only in the mornings." },
    ]);
    await chapter.lead.dismissFlag(labelled(flag, "Mornings are Saturdays too."));
    expect(await reopened(flag)).toMatchObject({ state: "done", verdict: "dismissed" });

    const again = await chapter.flag(CITED);
    expect(again).toMatchObject({ taskId: flag.taskId, state: "open" });
    await chapter.expert.handToLayer2(labelled(again));
    await expect(chapter.flag(CITED)).rejects.toThrow("with Layer 2 already");
  });

  test("can be taken back until a colleague has acted on it", async () => {
    const chapter = await newChapter([CITED]);
    const { reviewer } = chapter;
    const flag = await chapter.flag(CITED);
    await reviewer.undoClaimDecision(await lastDecision(reviewer, flag));
    expect((await chapter.page()).flags).toBe(0);

    await chapter.lead.labelFlag(labelled(await chapter.flag(CITED)));
    const undoing = reviewer.undoClaimDecision(await lastDecision(reviewer, flag));
    await expect(undoing).rejects.toMatchObject(refusal("conflict", "A colleague has acted"));
  });

  test("and its hand-off are each stored once when they are retried", async () => {
    const chapter = await newChapter([CITED]);
    const raising = { claimId: (await chapter.row(CITED)).id, note: "Too wide.", ...newRequest() };
    await Promise.all([1, 2].map(() => chapter.reviewer.flagClaim(raising)));
    const flag = await reopened((await chapter.row(CITED)).flags[0]!);
    await Promise.all([1, 2].map(() => chapter.lead.handToLayer2(labelled(flag))));
    expect(await countDecisions(flag)).toBe(2);
  });
});

test("undoing a label, a citation, a hand-off or a dismissal leaves the gap as it was", async () => {
  const chapter = await newChapter();
  const { lead } = chapter;
  const passage = await chapter.passage();
  const gap = await chapter.gap(UNCITED);
  const standing = async () => [
    await lead.getChapterCard(gap),
    await chapter.row(UNCITED),
    await chapter.layer2(),
  ];
  const decisions = [
    (task: OpenedTask) => lead.labelFlag(labelled(task)),
    (task: OpenedTask) => lead.addCitation({ ...task, passage }),
    (task: OpenedTask) => lead.handToLayer2(labelled(task)),
    (task: OpenedTask) => lead.dismissFlag({ ...task, note: "It is common knowledge." }),
  ];

  const before = await standing();
  for (const decide of decisions) {
    await decide(await reopened(gap));
    expect(await standing()).not.toEqual(before);
    await lead.undoClaimDecision(await lastDecision(lead, gap));
    expect(await standing()).toEqual(before);
  }
});

describe("a revised list", () => {
  const reworded = { ...UNCITED, text: "A worn chain wears out sprockets." };

  test("keeps its decisions when a new claim moves every id along", async () => {
    const chapter = await newChapter([UNCITED, AWAITING]);
    const gap = await chapter.gap(UNCITED);
    await chapter.lead.dismissFlag({ ...gap, note: "It is common knowledge." });
    await chapter.revise([
      { ...CITED, claim_id: "C2" },
      { ...UNCITED, claim_id: "C3" },
      { ...AWAITING, claim_id: "C4" },
    ]);
    expect(await reopened(gap)).toMatchObject({ verdict: "dismissed", text: UNCITED.text });
    expect(await chapter.openGaps()).toEqual([AWAITING.text]);
  });

  test("continues a claim by its words or its id, and reopens only what changed", async () => {
    const chapter = await newChapter();
    const [uncited, awaiting] = [await chapter.gap(UNCITED), await chapter.gap(AWAITING)];
    await chapter.lead.dismissFlag({ ...uncited, note: "It is common knowledge." });
    await chapter.lead.dismissFlag({ ...awaiting, note: "The source is on its way." });
    const flag = await chapter.flag(CITED);

    await chapter.revise([{ ...AWAITING, claim_id: "C9" }, reworded]);
    expect(await reopened(awaiting)).toMatchObject({ verdict: "dismissed" });
    expect(await reopened(uncited)).toMatchObject({ state: "open", text: reworded.text });
    expect(await reopened(flag)).toMatchObject({ state: "retired" });
    const stale = chapter.lead.handToLayer2(labelled({ ...uncited, ...newRequest() }));
    await expect(stale).rejects.toMatchObject(refusal("conflict", "changed after you opened it"));
  });

  test("takes a reworded claim back from Layer 2, until its words return", async () => {
    const chapter = await newChapter();
    await chapter.lead.handToLayer2(labelled(await chapter.gap(UNCITED)));
    await chapter.revise([CITED, reworded, AWAITING]);
    expect(await chapter.layer2()).toEqual([]);
    await chapter.revise([CITED, UNCITED]);
    expect(await chapter.layer2()).toMatchObject([{ text: UNCITED.text }]);
  });

  test("changes nothing when it equals an earlier one or holds no claims", async () => {
    const chapter = await newChapter([CITED, UNCITED]);
    await chapter.revise([CITED, reworded]);
    expect((await chapter.revise([CITED, UNCITED])).tally.unchanged).toBe(2);
    expect((await chapter.revise([])).tally.refused).toBe(1);
    expect(await chapter.openGaps()).toEqual([reworded.text]);
  });
});

test("with no source admitted, the check says so, blames no claim, and keeps earlier results", async () => {
  const chapter = await uploadChapter(await newProject());
  expect(await chapter.page()).toMatchObject({ isChecked: false, flags: 0 });
  expect((await chapter.row(CITED)).citation).toBe("cites SRC-1, not checked");

  await chapter.coordinator.upload(sourceFile("SRC-1"));
  await chapter.withdraw("SRC-1");
  expect((await chapter.page()).isChecked).toBe(false);
  expect(await chapter.openGaps()).toEqual([UNCITED.text, AWAITING.text]);
});

test("an admitted scan is no source to check against, on every page that says so", async () => {
  const project = await newProject();
  await project.coordinator.upload({ "sources/SRC-1.pdf": await makeScan() });
  const chapter = await uploadChapter(project);
  const admitted = { projectId: project.projectId, admittedVersionId: { not: null } };
  expect(await database().source.count({ where: admitted })).toBe(1);
  expect((await chapter.page()).isChecked).toBe(false);
  expect((await chapter.viewer.listChapters({})).rows).toMatchObject([{ isChecked: false }]);
  expect((await chapter.row(CITED)).citation).toBe("cites SRC-1, not checked");
});

test("Layer 2 is exported as JSON word for word, and as CSV in which a formula stays text", async () => {
  const formula = { ...UNCITED, text: '=SUM(1, 2) is "three"' };
  const chapter = await newChapter([formula, AWAITING]);
  await chapter.lead.handToLayer2(labelled(await chapter.gap(formula), "@everyone, no source."));
  const exported = async (format: "json" | "csv") =>
    (await chapter.viewer.exportLayer2({ chapterId: chapter.chapterId, format })).content as string;

  const row = { chapter: "Mending bicycles", claim_id: "C2", type: "true-fabrication" };
  expect(JSON.parse(await exported("json"))).toMatchObject([
    { ...row, text: formula.text, flag_reason: "@everyone, no source.", labelled_by: "Lead" },
  ]);
  expect(parse(await exported("csv"), { columns: true, bom: true })).toMatchObject([
    { ...row, text: `'${formula.text}`, flag_reason: "'@everyone, no source." },
  ]);
});

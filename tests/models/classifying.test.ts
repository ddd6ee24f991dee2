import { expect, test } from "vitest";
import {
  CHAIN,
  cited,
  INVENTED,
  listFile,
  OBJECTIVES,
  PUNCTURES,
  SPANNERS,
  textFile,
  useChapterProject,
} from "@/tests/support/chapter-project";
import type { ChapterReview } from "@/tests/support/chapter-review";
import { SUGGESTION } from "@/tests/support/model-replies";
import { ran, withModel, writtenElsewhere } from "@/tests/support/model-work";
import { refusal, runJobs } from "@/tests/support/project";
import { configureModel } from "@/tests/support/scripted-model";
import { newRequest } from "@/tests/support/tasks";

const { upload } = useChapterProject();

const OVERSTATED = "A worn chain always destroys the sprockets behind it.";

function listedChapter(): Promise<ChapterReview> {
  return upload(textFile([cited(CHAIN), cited(PUNCTURES), SPANNERS]), listFile([CHAIN]));
}

function flaggedChapter(): Promise<ChapterReview> {
  return upload(
    textFile([OVERSTATED, INVENTED]),
    listFile([
      [OVERSTATED, ""],
      [INVENTED, "SRC-7"],
    ]),
  );
}

function scan({ reviewer, chapterId }: ChapterReview, output?: unknown) {
  const outside = output ? { output: writtenElsewhere(output) } : {};
  return ran(reviewer, reviewer.startScan({ chapterId, ...outside, ...newRequest() }));
}

function suggest({ lead, chapterId }: ChapterReview, more: object = {}) {
  return ran(lead, lead.startSuggestions({ chapterId, ...more, ...newRequest() }));
}

async function suggestionOn(chapter: ChapterReview, label: string) {
  const card = await chapter.lead.getChapterCard(await chapter.gap(label));
  return card.subject === "claim" ? card.suggestion : undefined;
}

test("a scan proposes the chapter's own sentences, and a lead adds those that they choose", async () => {
  const chapter = await listedChapter();
  const { requests } = await withModel(() => ({ json: { claims: [PUNCTURES, SPANNERS] } }));
  const { runId } = await scan(chapter);

  expect(requests[0]!.data).toEqual({ paragraphs: [PUNCTURES, SPANNERS] });
  expect(await chapter.rows()).toHaveLength(1);
  await chapter.lead.addProposedClaims({ runId, numbers: [0] });
  await chapter.lead.addProposedClaims({ runId, numbers: [0] });
  await runJobs();

  expect(await chapter.rows()).toHaveLength(2);
  expect(await chapter.view("A1")).toMatchObject({
    claim: { text: PUNCTURES, citation: "cites SRC-1, admitted" },
    place: { section: "Repairs" },
  });
  const { proposals } = await chapter.viewer.getScan({ runId, page: 1 });
  expect(proposals.rows).toMatchObject([
    { claim: { label: "A1" } },
    { text: SPANNERS, claim: null },
  ]);
  expect((await chapter.page()).activity.map(({ sentence }) => sentence)).toContain(
    "Claim A1 added, as proposed by a model: scripted",
  );
});

test("an outside scan adds no citation and no invented claim, and lapses with the text", async () => {
  const chapter = await listedChapter();
  configureModel(null);
  await expect(scan(chapter)).rejects.toMatchObject(refusal("conflict", "An administrator"));
  const listed = [CHAIN, SPANNERS, INVENTED].map((text) => ({ text, source_id: "SRC-1" }));
  const { runId, outcome } = await scan(chapter, listed);

  expect(outcome?.summary).toBe("1 claim proposed, 1 listed already, 1 dropped.");
  expect(await chapter.viewer.getScan({ runId, page: 1 })).toMatchObject({
    proposals: { rows: [{ text: SPANNERS, sourceIds: [] }] },
    dropped: [INVENTED],
  });
  await upload(textFile([cited(CHAIN), SPANNERS]));
  await expect(chapter.lead.addProposedClaims({ runId, numbers: [0] })).rejects.toMatchObject(
    refusal("conflict", "Scan it again"),
  );
});

test("one flag or all get a suggestion, made without anyone's label, which lapses with its claim", async () => {
  const chapter = await flaggedChapter();
  const { requests } = await withModel(() => ({ json: SUGGESTION }));
  await chapter.lead.labelFlag({ ...(await chapter.gap("C1")), type: "reasoning", note: "Odd." });
  const claimId = await chapter.claimId("C1");

  await suggest(chapter, { claimId });
  expect(requests[0]!.data).toMatchObject({
    claim: OVERSTATED,
    objectives: OBJECTIVES,
    passages: expect.arrayContaining([{ source_id: "SRC-1", text: CHAIN }]),
  });
  expect(JSON.stringify(requests[0]!.data)).not.toMatch(/reasoning|Odd/);
  expect(await suggestionOn(chapter, "C1")).toMatchObject({
    model: "scripted",
    type: "factual",
    quotes: [{ text: CHAIN, location: "Workshop > paragraph 4" }],
  });
  expect(await suggestionOn(chapter, "C2")).toBeNull();

  const all = await suggest(chapter);
  expect(all.outcome?.summary).toBe("1 suggestion for 2 flagged claims.");
  expect(await suggestionOn(chapter, "C2")).not.toBeNull();

  const fingerprint = (await chapter.row("C1")).draftFingerprint;
  await chapter.lead.editClaim({ claimId, fingerprint, text: "Chains wear out.", sourceIds: [] });
  expect(await suggestionOn(chapter, "C1")).toBeNull();
});

test("outside suggestions go by a claim's words before its id, and lose their false quotes", async () => {
  const chapter = await flaggedChapter();
  const output = writtenElsewhere([
    { claim_id: "C1", claim: INVENTED, type: "true fabrication", reason: 'It says "pedals rust".' },
    { claim_id: "c1", ...SUGGESTION },
    { claim_id: "C2", text: "Some other chapter's claim.", ...SUGGESTION },
  ]);
  const run = await suggest(chapter, { output });

  expect(await suggestionOn(chapter, "C1")).toMatchObject({ type: "factual" });
  expect(await suggestionOn(chapter, "C2")).toMatchObject({
    model: "Other 2 (run elsewhere)",
    type: "true-fabrication",
    reason: "It says [quote not found].",
    droppedQuotes: 1,
  });
  expect(await chapter.viewer.getSuggestionsResult(run)).toEqual({
    dropped: ["pedals rust"],
    passedOver: [expect.stringMatching(/^Entry 3 .* matches no open flag/)],
  });
});

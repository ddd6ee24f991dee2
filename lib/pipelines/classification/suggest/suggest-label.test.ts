import { expect, test } from "vitest";
import { indexSource } from "@/lib/checks/quote/source-index";
import { readDocument } from "@/lib/documents/read-document";
import { scriptedModel } from "@/tests/support/scripted-model";
import type { Flag } from "./flag";
import { readOutsideSuggestions } from "./outside";
import type { SuggestionReply } from "./reply";
import { suggestLabel } from "./suggest-label";
import { verifySuggestion } from "./verify-suggestion";

const SPLIT = "Mulched fruit split less often, but not never.";
const document = await readDocument("a.md", Buffer.from(`# Trial\n\nWe counted. ${SPLIT}\n`));
const FLAG: Flag = {
  claim: "Mulch always stops splitting.",
  paragraph: null,
  objectives: ["Water well."],
  citation: "cites SRC-1, admitted",
  concerns: [],
  passages: [{ sourceId: "SRC-1", text: SPLIT }],
  sources: [{ id: "SRC-1", index: indexSource(document) }],
};
const REPLY: SuggestionReply = {
  quotes: [{ source_id: "SRC-9", quote: "split less often" }],
  reason: 'The claim says "always," and the source “less often”.',
  checks: {
    faithfulness: "fail",
    context_precision: "fail",
    answer_relevancy: "pass",
    harmfulness: "pass",
  },
  taxonomy_type: "factual",
  uncertain: null,
};

test("a suggestion quotes the source's whole sentence, under the source that has it", async () => {
  const { startRun } = await scriptedModel([{ json: REPLY }]);

  expect(await suggestLabel(FLAG, startRun())).toMatchObject({
    suggestion: {
      type: "factual",
      reason: REPLY.reason,
      checks: { faithfulness: "fail", precision: "fail", relevancy: "pass", harmfulness: "pass" },
      quotes: [{ sourceId: "SRC-1", text: SPLIT, location: "Trial > paragraph 1" }],
      doubts: [],
      dropped: [],
    },
  });
});

test("an invented quote goes back, and is then dropped wherever it stands", async () => {
  const json = {
    ...REPLY,
    quotes: [{ source_id: "SRC-1", quote: "Mulch never helps at all." }],
    reason: 'The source says "mulch is useless".',
    uncertain: "Whether ‘straw rots fast’ holds.",
  };
  const { startRun, requests } = await scriptedModel([{ json }, { json }]);

  expect(await suggestLabel(FLAG, startRun())).toMatchObject({
    suggestion: {
      quotes: [],
      reason: "The source says [quote not found].",
      doubts: ["Whether [quote not found] holds."],
      dropped: ["Mulch never helps at all.", "mulch is useless", "straw rots fast"],
    },
  });
  expect(requests[1]!.messages[3]!.content).toContain("mulch is useless");
});

test("a model that is uncertain is asked to say of what", async () => {
  const unsure = { ...REPLY, taxonomy_type: "uncertain" };
  const { startRun } = await scriptedModel([
    { json: unsure },
    { json: { ...unsure, uncertain: "Which fruit is meant." } },
  ]);

  expect(await suggestLabel(FLAG, startRun())).toMatchObject({
    suggestion: { type: "uncertain", doubts: ["Which fruit is meant."] },
  });
});

test("a model that never answers gives no suggestion", async () => {
  const { startRun } = await scriptedModel(() => ({ json: { ...REPLY, taxonomy_type: "odd" } }));

  expect(await suggestLabel(FLAG, startRun())).toEqual({
    whyNot: "its reply was still not valid after repair",
  });
});

const FAITHFUL = { ...REPLY.checks, faithfulness: "pass" } as const;

test.each<[string, Partial<SuggestionReply>, Partial<Flag>, object]>([
  ["relevancy with no objective", {}, { objectives: [] }, { checks: { relevancy: "uncertain" } }],
  [
    "support with no quote",
    { quotes: [], checks: FAITHFUL, taxonomy_type: "none" },
    {},
    { type: "uncertain", checks: { faithfulness: "uncertain" } },
  ],
  [
    "a faithful fabrication",
    { checks: FAITHFUL, taxonomy_type: "true_fabrication" },
    {},
    { type: "uncertain", checks: { faithfulness: "uncertain" } },
  ],
  [
    "an overstatement that stays within its source",
    { checks: { ...FAITHFUL, context_precision: "pass" } },
    {},
    { type: "uncertain" },
  ],
  ["no fault, yet unfaithful", { taxonomy_type: "none" }, {}, { type: "uncertain" }],
])("%s is a guess, and is shown as uncertain", (_name, reply, flag, expected) => {
  const suggestion = verifySuggestion({ ...REPLY, ...reply }, { ...FLAG, ...flag });

  expect(suggestion).toMatchObject({ ...expected, doubts: [expect.any(String)] });
});

test("an outside suggestion is read under either set of names, alone or in a list", () => {
  const other = {
    Claim: FLAG.claim,
    type: "Factual",
    rationale: REPLY.reason,
    faithfulness: false,
    precision: "Fails",
    answerRelevancy: true,
    harmfulness: "pass",
    quote: { doc_id: "SRC-9", quote_text: "split less often" },
  };

  expect(readOutsideSuggestions(JSON.stringify({ claim_id: "C2", ...REPLY }))).toEqual([
    { claimId: "C2", claimText: null, reply: REPLY },
  ]);
  expect(readOutsideSuggestions(JSON.stringify({ flagged_claims: [other] }))).toEqual([
    { claimId: null, claimText: FLAG.claim, reply: REPLY },
  ]);
});

test("what an outside model left out is uncertain", () => {
  const [read] = readOutsideSuggestions(
    '[{"id": 4, "type": "True fabrication", "reason": "None."}]',
  );

  expect(read).toMatchObject({
    claimId: "4",
    reply: { taxonomy_type: "true_fabrication", checks: { harmfulness: "uncertain" } },
  });
});

test.each([
  ['{"type": "odd", "reason": "Why."}', "taxonomy_type: must be one of"],
  ['{"type": "factual"}', "reason: must be a sentence"],
  ['{"reason": "Why.", "harmfulness": true}', "harmfulness: must be pass, fail or uncertain"],
])("refuses the outside suggestion %s", (text, message) => {
  expect(() => readOutsideSuggestions(text)).toThrow(message);
});

// An approval's record in words, for its receipt's report.
import type { Rules } from "@/lib/checks/rules";
import { factsOf, requirementsSection } from "@/lib/features/receipts/report";
import type { Cell, Section } from "@/lib/formats/receipt/report";
import { capitalised } from "@/lib/text/capitalised";
import { plural } from "@/lib/text/plural";
import {
  WAIVER_NAMES,
  type ApprovalRecord,
  type CoveredSource,
  type DrawnQuote,
} from "./approval-record";
import { describeSharedIssuer } from "./shared-issuer-words";

export function describeRules(rules: Rules): string {
  const { maxWords, minFragmentWords, caseCounts, spotChecks, recheckPercent } = rules;
  return `Rules of that day: at most ${maxWords} words, ${minFragmentWords} words a fragment, capital letters ${caseCounts ? "count" : "ignored"}, ${plural(spotChecks, "spot-check")}, ${recheckPercent}% rechecked.`;
}

function answerInWords(answer: DrawnQuote["firstAnswer"]): string {
  return answer ? `${capitalised(answer.verdict)} by ${answer.by}` : "None";
}

function drawnRow(quote: DrawnQuote): Cell[] {
  const { kind, subject, text, isInBatch, firstAnswer, finalAnswer } = quote;
  return [
    `${kind === "recheck" ? "Recheck" : "Spot-check"} of ${subject}`,
    { quoted: text },
    answerInWords(firstAnswer),
    isInBatch ? answerInWords(finalAnswer) : "Left the batch",
  ];
}

function sourceRow({ id, label, source, distillate, ...others }: CoveredSource): Cell[] {
  const notes = factsOf({ attachedText: source?.attachedText, ...others });
  return [
    label,
    `Version ${source?.version ?? "none"}`,
    `Version ${distillate?.version ?? "none"}`,
    notes.map(([name, words]) => `${name}: ${words}`).join("\n"),
  ];
}

export function approvalSections(record: ApprovalRecord): Section[] {
  const { format, kind, batch, approvedBy, approvedAt, ...body } = record;
  const { sample, sharedIssuers, modelRechecks, ...particulars } = body;
  const { rules, sources, requirements, waivers, flagsAimedAtModel, draw, ...others } = particulars;
  const waiverRows = waivers.map(({ what, subject, reason, by }) => {
    return [WAIVER_NAMES[what], subject, reason, by];
  });
  const flagRows = flagsAimedAtModel.map(({ source, excerpt, note, by }) => {
    return [source, { quoted: excerpt }, `${by}: ${note}`];
  });
  const modelRows = modelRechecks.map(({ model, subject, verdict, reason }) => {
    return [model, subject, capitalised(verdict), reason];
  });
  return [
    {
      ...requirementsSection(requirements),
      paragraphs: [describeRules(rules), ...sharedIssuers.map(describeSharedIssuer)],
    },
    { heading: "What the sample is worth", paragraphs: [sample.sentence] },
    { heading: "Waivers", table: { columns: ["Waived", "For", "Reason", "By"], rows: waiverRows } },
    {
      heading: "Rechecked by a model, in place of a person",
      table: { columns: ["Model", "Quote", "Answer", "Its reason"], rows: modelRows },
    },
    {
      heading: "Text aimed at a model",
      table: { columns: ["Source", "Its words", "Judgement"], rows: flagRows },
    },
    { heading: "Also on the record", facts: factsOf(others) },
    {
      heading: "The sources",
      table: { columns: ["Source", "File", "Distillate", "Notes"], rows: sources.map(sourceRow) },
    },
    {
      heading: "The draw",
      facts: [["Its seed, secret until the approval", { code: draw.seed }]],
      table: {
        columns: ["Drawn", "Quote", "First answer", "Final answer"],
        rows: draw.quotes.map(drawnRow),
      },
    },
  ];
}

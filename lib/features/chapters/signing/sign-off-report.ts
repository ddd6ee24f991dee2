// A sign-off's record in words, for its receipt's report.
import { factsOf, inUtc, requirementsSection } from "@/lib/features/receipts/report";
import type { ChapterResults } from "@/lib/formats/receipt/contents";
import type { Cell, Section } from "@/lib/formats/receipt/report";
import type { SignOffRecord } from "./sign-off-record";

type ClaimResult = ChapterResults["claims"][number];

function changeRow({ claimId, text, wording }: ClaimResult): Cell[] {
  return [claimId, { quoted: text }, wording === null ? "Rejected" : { quoted: wording }];
}

function verdictRows({ claimId, text, verdict }: ClaimResult): Cell[][] {
  if (!verdict) return [];
  const { status, by, reason } = verdict;
  return [[claimId, { quoted: text }, `${status}, by ${by}\n${reason}`.trim()]];
}

export function signOffSections(record: SignOffRecord, { claims }: ChapterResults): Section[] {
  const { format, kind, chapter, approvedBy, approvedAt, covers, ...particulars } = record;
  const { note, points, layer1, leftInDoubt, rules, requirements, sources, ...others } =
    particulars;
  const closed = layer1 && `${layer1.by}, on ${inUtc(layer1.at)}\n${layer1.note}`.trim();
  const changed = claims.filter(({ text, wording }) => wording !== text);
  const doubtRows = leftInDoubt.map(({ label, text, status }) => [label, { quoted: text }, status]);
  const sourceRows = sources.map(({ label, source: { version, attachedText } }) => {
    const attached = attachedText && `Its text was attached by ${attachedText.attachedBy}.`;
    return [label, `Version ${version}`, attached ?? ""];
  });
  return [
    {
      heading: "The sign-off",
      facts: factsOf({ vouchedFor: points, note, screenedBy: closed, ...others }),
    },
    {
      ...requirementsSection(requirements),
      paragraphs: [`Rules of that day: support below ${rules.supportThreshold}% was flagged.`],
    },
    {
      heading: "Left in doubt",
      table: { columns: ["Claim", "Its words", "Verdict"], rows: doubtRows },
    },
    {
      heading: "Corrections",
      table: { columns: ["Claim", "As drafted", "As approved"], rows: changed.map(changeRow) },
    },
    {
      heading: "The expert’s verdicts",
      table: { columns: ["Claim", "As drafted", "Verdict"], rows: claims.flatMap(verdictRows) },
    },
    { heading: "The sources", table: { columns: ["Source", "File", "Notes"], rows: sourceRows } },
  ];
}

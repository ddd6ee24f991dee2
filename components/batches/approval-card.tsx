import type { ReactNode } from "react";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import {
  WAIVER_NAMES,
  type ApprovalRecord,
  type DrawnQuote,
  type Waiver,
} from "@/lib/features/batches/approval-record";
import { describeRules } from "@/lib/features/batches/approval-report";
import { asOneLine } from "@/lib/text/one-line";
import { plural } from "@/lib/text/plural";
import { ModelsPart } from "./models-part";
import { SharedIssuers } from "./shared-issuers";

export function Waivers({ waivers }: { waivers: Waiver[] }): ReactNode {
  if (waivers.length === 0) return null;
  const groups = new Map<string, string[]>();
  for (const { what, by, reason, subject } of waivers) {
    const wording = `${WAIVER_NAMES[what]}, waived by ${by}: “${asOneLine(reason)}”`;
    groups.set(wording, [...(groups.get(wording) ?? []), subject]);
  }
  return (
    <Notice tone="warn" title={plural(waivers.length, "waiver")}>
      <ul className="space-y-1">
        {[...groups].map(([wording, subjects]) => (
          <li key={wording}>
            {wording} ({subjects.join(", ")})
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** What someone who relies on the approval should know about its sources. */
function SourceCautions({ sources, flagsAimedAtModel }: ApprovalRecord): ReactNode {
  return (
    <>
      {flagsAimedAtModel.map(({ id, source, excerpt, note, by }) => (
        <Notice key={id} tone="warn" title={`${source} holds text aimed at a model`}>
          <p dir="auto" className="font-serif wrap-anywhere">
            {excerpt}
          </p>
          <p className="mt-1">
            {by}: “{note}”
          </p>
        </Notice>
      ))}
      {sources.map(
        ({ id, label, source }) =>
          source?.attachedText && (
            <Notice key={id} tone="unknown">
              The text of {label} was attached by {source.attachedText.attachedBy}, not read from
              the file.
            </Notice>
          ),
      )}
    </>
  );
}

function describeSample(name: string, quotes: DrawnQuote[]): string {
  const answers = quotes.flatMap(({ firstAnswer }) => firstAnswer ?? []);
  const confirmed = answers.filter(({ verdict }) => verdict === "confirmed").length;
  const people = [...new Set(answers.map(({ by }) => by))].join(" and ");
  const gone = quotes.filter(({ isInBatch }) => !isInBatch).length;
  if (quotes.length === 0) return `${name}: none was asked for.`;
  const figure = `${name}: ${confirmed} of ${quotes.length} drawn were confirmed at the first answer, by ${people}.`;
  return gone === 0 ? figure : `${figure} ${plural(gone, "has", "have")} since left the batch.`;
}

export function ApprovalCard({ approval }: { approval: ApprovalRecord }): ReactNode {
  const { approvedBy, approvedAt, rules, sources, waivers, draw } = approval;
  const drawn = (kind: DrawnQuote["kind"]): DrawnQuote[] =>
    draw.quotes.filter((quote) => quote.kind === kind);
  return (
    <Card title={`Approved by ${approvedBy}`} aside={<Time at={approvedAt} isExact />}>
      <div className="space-y-3 p-4.5">
        <ul className="space-y-1">
          <li>{describeSample("Spot-check", drawn("spotCheck"))}</li>
          <li>{describeSample("Recheck", drawn("recheck"))}</li>
          <li>{approval.sample.sentence}</li>
          <li>{describeRules(rules)}</li>
        </ul>
        <Waivers waivers={waivers} />
        <SharedIssuers shared={approval.sharedIssuers} />
        <SourceCautions {...approval} />
        <ModelsPart {...approval} />
        <details>
          <summary className="link w-fit py-1">The exact files, and the draw’s seed</summary>
          <dl className="mt-2 space-y-2 text-xs [&_dd]:font-mono [&_dd]:break-all [&_dt]:font-medium">
            {sources.map(({ id, label, source, distillate }) => (
              <div key={id}>
                <dt>
                  {label}, version {source?.version}, and its distillate, version{" "}
                  {distillate?.version} (SHA-256)
                </dt>
                <dd>{source?.sha256}</dd>
                <dd>{distillate?.sha256}</dd>
                {source?.attachedText && <dd>Attached text: {source.readingSha256}</dd>}
              </div>
            ))}
            <div>
              <dt>The seed, which was secret until now</dt>
              <dd>{draw.seed}</dd>
            </div>
          </dl>
        </details>
      </div>
    </Card>
  );
}

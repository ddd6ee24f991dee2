import { STATUSES } from "@/lib/pipelines/relations/candidate";
import { funnelOf } from "@/lib/pipelines/relations/funnel";
import { mergeRelationships } from "@/lib/pipelines/relations/merge";
import { claimOf } from "@/lib/pipelines/relations/spec";
import type { Report, Settled } from "@/lib/pipelines/relations/to-json";
import { squeezeSpaces } from "@/lib/text/words";

function evidenceLines(candidate: Settled, { pages }: Report): string[] {
  const { pageId, quote, referent, reason } = candidate;
  const url = pages.find(({ id }) => id === pageId)?.url;
  const lines = [
    quote && `${url ?? pageId}: "${quote.text}"`,
    referent?.sentence && `and: "${referent.sentence.text}"`,
    reason && `${reason.code}: ${squeezeSpaces(reason.message)}`,
  ];
  return lines.filter((line) => typeof line === "string").map((line) => `  ${line}`);
}

export function relationsLines(report: Report): string[] {
  const merged = mergeRelationships(report.candidates);
  const lines = merged.flatMap((relationship) => {
    const { status, confidence, evidence } = relationship;
    const sureness = confidence === null ? "" : `, confidence ${confidence.toFixed(2)}`;
    const heading = `${status} ${claimOf(report.spec, relationship)}${sureness}`;
    return [heading, ...evidence.flatMap((each) => evidenceLines(each, report))];
  });
  const funnel = funnelOf(report.candidates).map(({ stage, kept }) => `${stage}=${kept}`);
  const counts = STATUSES.map(
    (wanted) => `${wanted}=${merged.filter(({ status }) => status === wanted).length}`,
  );
  return [
    ...lines,
    `candidates=${report.candidates.length} ${funnel.join(" ")}`,
    `relationships=${merged.length} ${counts.join(" ")}`,
  ];
}

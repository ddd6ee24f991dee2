import { describeLocation } from "@/lib/checks/locator/describe";
import type { AttributedClaim } from "@/lib/pipelines/attribution/claim";
import { summaryOf } from "@/lib/pipelines/attribution/output";
import type { AttributionResult, Rejection } from "@/lib/pipelines/attribution/result";
import type { Source } from "@/lib/pipelines/attribution/source";

function claimLine({
  id,
  type,
  speaker,
  reportedBy,
  location,
  text,
  review,
}: AttributedClaim): string {
  const who =
    (speaker ?? "no known speaker") + (reportedBy === null ? "" : `, as told by ${reportedBy}`);
  const words = type === "direct_quote" ? `“${text}”` : text;
  return `${review.length > 0 ? "review" : "ok"} ${id} ${type} by ${who} (${location}): ${words}`;
}

function rejectionLine({ document }: Source, { proposal, faults, span }: Rejection): string {
  const what = proposal ? `the model's claim ${proposal.id}` : "the model's reply";
  const where = span ? ` on the text from ${describeLocation(document, span[0])}` : "";
  return `fail ${what}${where}: ${faults.map(({ message }) => message).join(" ")}`;
}

export function attributionLines(source: Source, result: AttributionResult): string[] {
  const counts = Object.entries(summaryOf(result)).map(([name, count]) => `${name}=${count}`);
  return [
    ...result.claims.map(claimLine),
    ...result.rejected.map((rejection) => rejectionLine(source, rejection)),
    counts.join(" "),
  ];
}

export function attributionNotes({ claims }: AttributionResult): string[] {
  return claims.flatMap(({ id, warnings, review }) => [
    ...warnings.map(({ message }) => `warning: ${id}: ${message}`),
    ...review.map(({ message }) => `review: ${id}: ${message}`),
  ]);
}

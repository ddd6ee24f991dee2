import type { ReactNode } from "react";
import { CheckRows, type CheckRow } from "@/components/quotes/check-rows";
import { sideOf, Words } from "@/components/quotes/quote-words";
import type { QuoteResult } from "@/lib/checks/quote/result";
import {
  TYPE_WORDS,
  type CheckedClaim,
} from "@/lib/features/research/attribution/attribution-finding";
import type { AttributionCard } from "@/lib/features/research/attribution/get-attribution";
import type { Confidence } from "@/lib/pipelines/attribution/claim";
import type { Rejection } from "@/lib/pipelines/attribution/result";
import { FindingBadge } from "../finding-badge";
import { ClaimWords, speakerOf } from "./claim-words";

const CONFIDENCE_WORDS: Record<Confidence, string> = {
  explicit: "The source names the speaker.",
  implied: "The speaker follows from the context.",
  ambiguous: "It is not clear who speaks.",
};

function recordRows(check: QuoteResult, record: string): CheckRow[] {
  const name = "Record";
  if (check.status === "pass") {
    const message = `The words are in ${record}, at ${check.locator.actual ?? "its start"}.`;
    const warnings = check.warnings.map((warning): CheckRow => {
      return { tone: "warn", name, message: warning.message };
    });
    return [{ tone: "good", name, message }, ...warnings];
  }
  const notes = check.nearest?.notes.map(({ message }) => message) ?? [];
  return [{ tone: "bad", name, message: [`The words are not in ${record}.`, ...notes].join(" ") }];
}

function rowsOf({ claim, check }: CheckedClaim, record: string): CheckRow[] {
  const isSure = claim.confidence !== "ambiguous";
  const sureness = claim.doubt ?? CONFIDENCE_WORDS[claim.confidence];
  // These two have rows of their own.
  const reasons = claim.review.filter(({ code }) => code !== "ambiguous" && code !== "may-mislead");
  return [
    { tone: isSure ? "open" : "warn", name: "Speaker", message: sureness },
    ...claim.warnings.map(({ message }): CheckRow => ({ tone: "warn", name: "Meaning", message })),
    ...reasons.map(({ message }): CheckRow => ({ tone: "warn", name: "Review", message })),
    ...(check ? recordRows(check, record) : []),
  ];
}

function Claim({ body, record }: { body: CheckedClaim; record: string }): ReactNode {
  const { claim, check } = body;
  const kind = TYPE_WORDS[claim.type];
  return (
    <>
      <section aria-label={kind}>
        <h3 className="eyebrow mb-1">
          {kind}
          {claim.wordedBy === "model" && ", in the model’s words"}
        </h3>
        <p className="text-xl leading-[1.85rem]">
          <ClaimWords claim={claim} />
        </p>
        <p dir="auto" className="mt-1.5 text-base font-semibold">
          {speakerOf(claim)}
        </p>
      </section>
      {check?.nearest && (
        <Words title={`${record} says`}>{sideOf(check.nearest.diff, "source")}</Words>
      )}
      <CheckRows rows={rowsOf(body, record)} />
    </>
  );
}

function Unverified({ rejection: { proposal, faults } }: { rejection: Rejection }): ReactNode {
  const rows = faults.map(({ message }): CheckRow => ({ tone: "bad", name: "Check", message }));
  return (
    <>
      <p>
        {proposal
          ? "The model wrote this, and it failed the checks. It is no quote."
          : "The model gave no usable answer for the marked passage."}{" "}
        If someone does speak in the source, select their words.
      </p>
      {proposal && (
        <p dir="auto" className="text-muted text-base">
          <del>{proposal.wording || proposal.text}</del>
          {proposal.speaker !== "" && ` (${proposal.speaker})`}
        </p>
      )}
      <CheckRows rows={rows} />
    </>
  );
}

export function AttributionQuestion({ card }: { card: AttributionCard }): ReactNode {
  const { finding, record } = card;
  const { body } = finding;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2>
          <FindingBadge finding={finding} />
        </h2>
        {"claim" in body && <p className="text-muted text-xs">{body.claim.location}</p>}
      </div>
      {"claim" in body ? (
        <Claim body={body} record={record?.label ?? ""} />
      ) : (
        <Unverified rejection={body.rejection} />
      )}
    </>
  );
}

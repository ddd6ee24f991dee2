import type { ReactNode } from "react";
import { CheckRows, type CheckRow } from "@/components/quotes/check-rows";
import { Words } from "@/components/quotes/quote-words";
import type { RelationCard } from "@/lib/features/research/relations/get-relations";
import { STATUS_OF } from "@/lib/features/research/relations/relation-finding";
import { CAVEAT, type Candidate } from "@/lib/pipelines/relations/candidate";
import type { ReasonCode } from "@/lib/pipelines/relations/reasons";
import { claimOf } from "@/lib/pipelines/relations/spec";
import { ModelOpinion } from "./model-opinion";
import { PageLine } from "./page-line";
import { RelationBadge } from "./relation-badge";

/** These are the model's view, and belong with the rest of it. */
const OPINIONS: ReasonCode[] = ["page-denies", "criterion-failed", "low-confidence"];

const REPAIR_WORDS = {
  joined: "It was given in pieces. What lay between them has been put back.",
  narrowed: "It was given in pieces that lie far apart. This is one of them.",
};

function factsOf({ quote, reason }: Candidate, isRejected: boolean): CheckRow[] {
  const rows: CheckRow[] = [];
  if (quote?.repair)
    rows.push({ tone: "warn", name: "Quote", message: REPAIR_WORDS[quote.repair] });
  if (reason && !OPINIONS.includes(reason.code)) {
    rows.push({ tone: isRejected ? "bad" : "open", name: "Check", message: reason.message });
  }
  return rows;
}

function Evidence({ candidate }: { candidate: Candidate }): ReactNode {
  const { quote, nearest, proposedQuote, referent } = candidate;
  if (quote === null) {
    return (
      <>
        <section aria-label="Given as a quote">
          <h3 className="eyebrow mb-1">Given as a quote, and not on the page</h3>
          <p dir="auto" className="text-muted text-base">
            <del>{proposedQuote}</del>
          </p>
        </section>
        {nearest && <Words title="The page says">{nearest.text}</Words>}
      </>
    );
  }
  const sentence = referent?.sentence;
  const addsToQuote = sentence && !quote.text.includes(sentence.text);
  return (
    <>
      <Words title="The page says">{quote.text}</Words>
      {addsToQuote && <Words title="And elsewhere">{sentence.text}</Words>}
    </>
  );
}

interface RelationQuestionProps {
  card: RelationCard;
  showsOpinion: boolean;
}

export function RelationQuestion({
  card: { finding, spec },
  showsOpinion,
}: RelationQuestionProps): ReactNode {
  const { candidate, isCorrected } = finding.body;
  const status = STATUS_OF[finding.status];
  const isDecided = finding.decision !== null;
  const facts = isCorrected ? [] : factsOf(candidate, status === "rejected");
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <RelationBadge status={status} isDecided={isDecided} />
        <p className="text-muted text-xs">
          <PageLine finding={finding} />
        </p>
      </div>
      <h2 dir="auto" className="text-lg font-semibold">
        Does the page show that {claimOf(spec, candidate)}?
      </h2>
      <Evidence candidate={candidate} />
      {facts.length > 0 && <CheckRows rows={facts} />}
      <ModelOpinion
        key={finding.id}
        candidate={candidate}
        passShare={spec.passShare}
        isOpen={showsOpinion}
      />
      <p className="text-muted text-xs">{CAVEAT}</p>
    </>
  );
}

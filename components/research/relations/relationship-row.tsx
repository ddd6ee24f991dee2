import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { Standing } from "@/lib/features/research/relations/read-relations";
import { STATUS_WORDS } from "@/lib/features/research/relations/relation-finding";
import type { Relationship } from "@/lib/pipelines/relations/merge";
import { REASONS } from "@/lib/pipelines/relations/reasons";
import { plural } from "@/lib/text/plural";
import { PageLine } from "./page-line";
import { RelationBadge } from "./relation-badge";
import { percent } from "./words";

type HrefOf = (taskId: string) => string;

/** While a person has yet to decide, the judges' view is left for the workbench to show. */
function verdictOf({ status, reason, finding }: Standing): string | null {
  if (finding?.decision) return `${STATUS_WORDS[status]} by ${finding.decision.by}.`;
  if (status !== "rejected" || reason === null) return null;
  return `${REASONS[reason.code].label}. ${reason.message}`;
}

function Evidence({ evidence, hrefOf }: { evidence: Standing; hrefOf: HrefOf }): ReactNode {
  const { quote, proposedQuote, finding } = evidence;
  const verdict = verdictOf(evidence);
  return (
    <div className="space-y-1">
      {quote ? (
        <p dir="auto" className="line-clamp-4 font-serif text-[1.05rem] leading-relaxed">
          “{quote.text}”
        </p>
      ) : (
        <p dir="auto" className="text-muted line-clamp-2">
          <del>{proposedQuote}</del>
        </p>
      )}
      {verdict && <p>{verdict}</p>}
      {finding && (
        <p className="text-muted text-xs leading-6">
          <PageLine finding={finding} /> ·{" "}
          <Link href={hrefOf(finding.taskId)} className="link">
            {evidence.status === "review" ? "Review it" : "See it on the page"}
          </Link>
        </p>
      )}
    </div>
  );
}

interface RowProps {
  relationship: Relationship<Standing>;
  relation: string;
  hrefOf: HrefOf;
}

export function RelationshipRow({ relationship, relation, hrefOf }: RowProps): ReactNode {
  const { subject, object, status, confidence, spellings, evidence } = relationship;
  const [best, ...others] = evidence;
  const isDecided = evidence.some((each) => each.status === status && each.finding?.decision);
  return (
    <li aria-label={`${subject} ${relation} ${object}`} className="space-y-1.5 px-4.5 py-3.5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h3 className="min-w-0 flex-1 basis-56 wrap-anywhere">
          <bdi className="font-semibold">{subject}</bdi> {relation}{" "}
          <bdi className="font-semibold">{object}</bdi>
        </h3>
        {confidence !== null && status !== "review" && (
          <p className="text-muted text-xs">Confidence {percent(confidence)}</p>
        )}
        <RelationBadge status={status} isDecided={isDecided} />
      </div>
      {spellings.length > 0 && (
        <p className="text-muted text-xs">Also written {spellings.join("; ")}</p>
      )}
      {best && <Evidence evidence={best} hrefOf={hrefOf} />}
      {others.length > 0 && (
        <details>
          <summary className="text-muted py-1 text-xs">
            {plural(others.length, "more quote")}
          </summary>
          <div className="border-line mt-1 space-y-3 border-s-2 ps-3">
            {others.map((each, at) => (
              <Evidence key={each.finding?.id ?? at} evidence={each} hrefOf={hrefOf} />
            ))}
          </div>
        </details>
      )}
    </li>
  );
}

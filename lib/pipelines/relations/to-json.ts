import { describeLocation } from "@/lib/checks/locator/describe";
import { codePointSpans } from "@/lib/text/code-points";
import { snakeCase } from "@/lib/text/snake-case";
import { type Candidate, CAVEAT, type Passage, type Status, yesCount } from "./candidate";
import { funnelOf } from "./funnel";
import { mergeRelationships } from "./merge";
import type { PageInput } from "./page";
import type { Spec } from "./spec";

export interface Decision {
  verdict: "accepted" | "rejected";
  by: string;
  at: string;
  note: string;
}

/** `status` is a person's where there is a decision, and otherwise the steps'. */
export type Settled = Candidate & { status: Status; decision?: Decision | null };

export interface Report {
  spec: Spec;
  model: string | null;
  pagesRead: number;
  /** Those that the candidates are on, at least. */
  pages: readonly PageInput[];
  candidates: Settled[];
  notices: string[];
}

function passageJson(page: PageInput | undefined, passage: Passage | null): object | null {
  if (page === undefined || passage === null) return null;
  const { document } = page;
  const span = codePointSpans(document.text)(passage.span);
  return { text: passage.text, span, location: describeLocation(document, passage.span[0]) };
}

function evidenceJson(candidate: Settled, page: PageInput | undefined): object {
  const { quote, referent } = candidate;
  return {
    subject: candidate.subject,
    object: candidate.object,
    status: candidate.status,
    reason: candidate.reason,
    confidence: candidate.confidence,
    decision: candidate.decision ?? null,
    source_id: candidate.pageId,
    url: page?.url ?? null,
    retrieved_at: page?.retrievedAt ?? null,
    evidence_type: candidate.evidenceType,
    quote: passageJson(page, quote),
    repair: quote?.repair ?? null,
    proposed_quote: candidate.proposedQuote,
    nearest: passageJson(page, candidate.nearest),
    referent: referent && {
      argument: referent.argument,
      confirms: referent.confirms,
      sentence: passageJson(page, referent.sentence),
      read_whole_page: referent.readWholePage,
    },
    criteria: candidate.tallies.map((tally) => ({ ...tally, yes: yesCount(tally) })),
  };
}

/** Spans are in code points. Every candidate is there, under the relationship that it is about. */
export function relationsJson(report: Report): object {
  const { spec, model, pages, candidates, notices } = report;
  const pageById = new Map<string | null, PageInput>(pages.map((page) => [page.id, page]));
  const merged = mergeRelationships(candidates);
  const counted = (wanted: Status): number =>
    merged.filter(({ status }) => status === wanted).length;
  return {
    note: CAVEAT,
    spec: Object.fromEntries(Object.entries(spec).map(([name, value]) => [snakeCase(name), value])),
    model,
    relationships: merged.map(({ subject, object, status, confidence, spellings, evidence }) => ({
      subject,
      relationship: spec.relation,
      object,
      status,
      confidence,
      spellings,
      evidence: evidence.map((each) => evidenceJson(each, pageById.get(each.pageId))),
    })),
    funnel: funnelOf(candidates).map(({ toPerson, ...step }) => ({ ...step, to_person: toPerson })),
    notices,
    summary: {
      pages: report.pagesRead,
      candidates: candidates.length,
      accepted: counted("accepted"),
      review: counted("review"),
      rejected: counted("rejected"),
    },
  };
}

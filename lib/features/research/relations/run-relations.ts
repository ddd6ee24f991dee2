import type { ActiveRun, RunHandler } from "@/lib/features/runs/active-run";
import { loadDocument } from "@/lib/features/sources/readings";
import { statusOf, type Candidate, type Status } from "@/lib/pipelines/relations/candidate";
import { findRelations } from "@/lib/pipelines/relations/find-relations";
import { mergeRelationships } from "@/lib/pipelines/relations/merge";
import type { PageInput } from "@/lib/pipelines/relations/page";
import { claimOf, questionOf, type Spec } from "@/lib/pipelines/relations/spec";
import { Refusal } from "@/lib/platform/refusal";
import { plural } from "@/lib/text/plural";
import { squeezeSpaces } from "@/lib/text/words";
import { collectPages, type CollectAim } from "../collect/collect-pages";
import type { CollectedPage } from "../collect/collected-pages";
import { storeFindings, type NewFinding } from "../findings/store-findings";
import type { RelationBody, RelationsRun } from "./relation-finding";
import type { RelationsInput } from "./start-relations";

function aimOf(spec: Spec): CollectAim {
  const claim = squeezeSpaces(
    claimOf(spec, { subject: spec.subject.name, object: spec.object.name }),
  );
  const queries = [claim, `${claim} case study`, `${claim} press release`];
  return { goal: `Find pages that answer: ${questionOf(spec)}`, queries };
}

async function readPages(run: ActiveRun, pages: CollectedPage[]): Promise<PageInput[]> {
  const read: PageInput[] = [];
  for (const { label, title, address, readingId } of pages) {
    run.signal.throwIfAborted();
    read.push({
      id: label,
      title: title || null,
      url: address,
      document: await loadDocument(readingId),
    });
  }
  return read;
}

type Outcome = Candidate & { status: Status };

/** The queue names the claim and its page, and gives no hint of what the model made of it. */
function toFinding(
  spec: Spec,
  page: CollectedPage,
  outcome: Outcome,
  at: number,
): NewFinding<RelationBody> {
  const { status, ...candidate } = outcome;
  return {
    label: `R${at + 1}`,
    title: claimOf(spec, candidate),
    caption: page.title || page.label,
    sourceId: page.sourceId,
    readingId: page.readingId,
    isProposed: status !== "rejected",
    needsReview: status === "review",
    isGrounded: candidate.quote !== null,
    body: { candidate, address: page.address, time: page.time, isCorrected: false },
  };
}

function summaryOf(outcomes: Outcome[], pagesRead: number): string {
  const pages = plural(pagesRead, "page");
  if (outcomes.length === 0) return `Nothing was proposed from ${pages}.`;
  const merged = mergeRelationships(outcomes);
  const count = (wanted: Status): number => merged.filter(({ status }) => status === wanted).length;
  return `From ${pages}: ${count("accepted")} accepted, ${count("review")} left to a person, ${count("rejected")} rejected.`;
}

export const runRelations: RunHandler = async (run) => {
  const { spec, pages: choice, outside, isHighRisk } = run.input as RelationsInput;
  const { pages } = await collectPages(run, choice, aimOf(spec));
  if (pages.length === 0) {
    throw new Refusal("conflict", "No page could be read. See what was fetched, and start afresh.");
  }
  run.report({ step: "Reading the pages", done: 0, total: 0 });
  const request = { spec, pages: await readPages(run, pages), candidates: outside?.candidates };
  const { candidates, notices } = await findRelations(
    { ...request, signal: run.signal },
    run.model,
  );

  const outcomes = candidates.map((candidate): Outcome => {
    const status = statusOf(candidate);
    return { ...candidate, status: isHighRisk && status === "accepted" ? "review" : status };
  });
  const pageById = new Map<string | null, CollectedPage>(pages.map((page) => [page.label, page]));
  const findings: NewFinding<RelationBody>[] = [];
  const setAside: Candidate[] = [];
  for (const outcome of outcomes) {
    const page = pageById.get(outcome.pageId);
    if (page === undefined || outcome.reason?.code === "repeated") setAside.push(outcome);
    else findings.push(toFinding(spec, page, outcome, findings.length));
  }

  const candidatesFile = outside?.fileName ?? null;
  const result: RelationsRun = { spec, pagesRead: pages.length, candidatesFile, setAside, notices };
  await run.finish(async (write) => {
    await storeFindings(write, run.id, "relation", findings);
    return { summary: summaryOf(outcomes, pages.length), result };
  });
};

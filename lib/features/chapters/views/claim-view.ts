// A claim as every screen shows it.
import { z } from "zod";
import type { Objective } from "@/lib/checks/chapter/survey-chapter";
import { closestObjective } from "@/lib/checks/chapter/place-claims";
import { describeLocation } from "@/lib/checks/locator/describe";
import type { Concern } from "@/lib/checks/support/assessment";
import { projectChapterRules } from "@/lib/features/projects/chapter-rules";
import { id, projectUseCase, type ProjectContext } from "@/lib/features/projects/use-case";
import { admittedSources, hasAdmittedSources } from "@/lib/features/sources/admitted-sources";
import { loadDocument } from "@/lib/features/sources/readings";
import type { Chapter, Claim } from "@/lib/platform/generated/client";
import type { Placement } from "@/lib/platform/generated/enums";
import { found } from "@/lib/platform/refusal";
import { blockIndexAt } from "@/lib/documents/blocks";
import { itemAt } from "@/lib/text/item-at";
import { overlaps, type Span } from "@/lib/text/span";
import { attachedSetOf, withAttachedFirst, type AttachedSet } from "../attached-set";
import { findChapter, objectivesOf } from "../chapter";
import { judgementFingerprint } from "../checking/plan-layer-2";
import { citationsOf, draftFingerprint, idsIn, pendingEdit } from "../claim";
import { paneSource, storedEvidence, type Evidence, type Passage } from "../evidence";
import { findEvidence } from "../find-evidence";
import { flagLabelOf, type FlagLabel } from "../layer-2/list-layer-2";
import { verdictOn, WITH_HISTORY, type ExpertVerdict } from "../layer-2/verdict";
import type { Excerpt } from "../outcomes";
import { citedSources, planSearches, withLabels, withReadings } from "../plan-search";
import { toClaimRow, type ClaimRow } from "./claim-row";

/** Enough on each side to recognise a passage by. */
const CONTEXT_LENGTH = 160;

export interface PlaceView {
  placement: Placement;
  span: Span;
  section: string;
  /** As uploaded, and as it reads with its correction. */
  passage: string;
  readsNow: string;
  before: string;
  after: string;
}

export interface ClaimView {
  claim: ClaimRow & { sourceIds: string[]; draftFingerprint: string; judgementFingerprint: string };
  chapter: { id: string; title: string; readingId: string | null; objectives: Objective[] };
  place: PlaceView | null;
  /** The objective that its words come closest to. Only a person ties it. */
  closestObjective: string | null;
  passages: Passage[];
  /** False when the passages come from a search of every admitted source. */
  isCited: boolean;
  concerns: Concern[];
  supportThreshold: number;
  /** Shown when no passage is: the first source that it cites. */
  citedSource: Passage["source"] | null;
  /** Its quotes lead `passages`. */
  attachedSet: AttachedSet | null;
  flagLabel: FlagLabel | null;
  verdict: ExpertVerdict | null;
}

async function placeOf(claim: Claim, { readingId }: Chapter): Promise<PlaceView | null> {
  const { placement, start, end, section, passage } = claim;
  if (placement === null || readingId === null || claim.placedIn !== readingId) return null;
  const document = await loadDocument(readingId);
  const from = document.blocks[blockIndexAt(document, start)]?.span[0] ?? start;
  const to = document.blocks[blockIndexAt(document, end - 1)]?.span[1] ?? end;
  const [before, after] = [document.text.slice(from, start), document.text.slice(end, to)];
  const edit = pendingEdit(claim);
  return {
    placement: edit ? "confirmed" : placement,
    span: [start, end],
    section,
    passage,
    readsNow: edit?.after ?? passage,
    before: before.length > CONTEXT_LENGTH ? `…${before.slice(-CONTEXT_LENGTH)}` : before,
    after: after.length > CONTEXT_LENGTH ? `${after.slice(0, CONTEXT_LENGTH)}…` : after,
  };
}

/** The passage that a person sent on with the claim comes before what the search found. */
async function withChosenFirst(
  { db, projectId }: ProjectContext,
  found: Passage[],
  excerpt: Excerpt | null | undefined,
): Promise<Passage[]> {
  if (!excerpt) return found;
  const [source] = await admittedSources(db, projectId, withReadings([excerpt.readingId]));
  if (!source) return found;
  const { readingId, span, text } = excerpt;
  const location = describeLocation(await loadDocument(readingId), span[0]);
  const others = found.filter((passage) => {
    return passage.source.readingId !== readingId || !overlaps(passage.span, span);
  });
  return [{ source: paneSource(source), span, text, location }, ...others];
}

/** Just after a change its job may not have run, and the person is waiting. */
async function evidenceNow({ db, projectId }: ProjectContext, claim: Claim): Promise<Evidence> {
  const search = itemAt(await planSearches(db, projectId, [claim]), 0);
  return itemAt(await findEvidence(search), 0);
}

export async function viewClaim(context: ProjectContext, claimId: string): Promise<ClaimView> {
  const { db, projectId } = context;
  const where = { id: claimId, chapter: { projectId } };
  const claim = found(await db.claim.findFirst({ where, include: WITH_HISTORY }), "claim");
  const chapter = await findChapter(db, projectId, claim.chapterId);
  const objectives = objectivesOf(chapter);
  const admitted = await admittedSources(db, projectId, withLabels(citationsOf(claim)));
  const isChecked = admitted.length > 0 || (await hasAdmittedSources(db, projectId));
  const evidence = storedEvidence(claim) ?? (await evidenceNow(context, claim));
  const [firstCited] = citedSources(claim, admitted) ?? [];
  const flagLabel = flagLabelOf(claim.tasks);
  const closest = closestObjective(objectives, claim.text, claim.section);
  const attachedSet = await attachedSetOf(db, projectId, claim);
  const passages = withAttachedFirst(evidence.passages, attachedSet);
  return {
    claim: {
      ...toClaimRow(claim, { evidence, isChecked }),
      sourceIds: idsIn(claim.sourceIds),
      draftFingerprint: draftFingerprint(claim),
      judgementFingerprint: judgementFingerprint(claim),
    },
    chapter: { id: chapter.id, title: chapter.title, readingId: chapter.readingId, objectives },
    place: await placeOf(claim, chapter),
    closestObjective: closest === null ? null : itemAt(objectives, closest).text,
    passages: await withChosenFirst(context, passages, flagLabel?.excerpt),
    isCited: firstCited !== undefined,
    concerns: evidence.concerns,
    supportThreshold: (await projectChapterRules(db, projectId)).supportThreshold,
    citedSource: firstCited ? paneSource(firstCited) : null,
    attachedSet,
    flagLabel,
    verdict: verdictOn(claim),
  };
}

export const getClaim = projectUseCase({
  permission: "read",
  input: z.object({ claimId: id }),
  run: (context, { claimId }) => viewClaim(context, claimId),
});

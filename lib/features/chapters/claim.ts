// A claim's stored columns, read as what they mean.
import { sourceKey } from "@/lib/formats/source-id";
import type { Transaction } from "@/lib/platform/database/client";
import type { Claim } from "@/lib/platform/generated/client";
import { found } from "@/lib/platform/refusal";
import { foldText } from "@/lib/text/fold";
import { fingerprintOf } from "@/lib/text/hash";
import { namesInWords } from "@/lib/text/names-in-words";

/** A correction or a rejection. The uploaded text is never rewritten: exports apply these to it. */
export interface Change {
  /** How the claim reads now. Null once it is rejected. */
  wording: string | null;
  /** The passage that a person confirmed, and what replaces it. Null when none was confirmed. */
  edit: { before: string; after: string } | null;
}

type Citing = Pick<Claim, "sourceIds" | "missingSourceIds" | "addedSourceIds">;

export function idsIn(json: string): string[] {
  return JSON.parse(json) as string[];
}

export function changeOf({ change }: Pick<Claim, "change">): Change | null {
  return change === null ? null : (JSON.parse(change) as Change);
}

export function wordingOf(claim: Pick<Claim, "text" | "change">): string {
  return changeOf(claim)?.wording ?? claim.text;
}

export function isRejected(claim: Pick<Claim, "change">): boolean {
  return changeOf(claim)?.wording === null;
}

/** Folded, so that a change of typography takes nothing back. */
export function isSameWording(one: string, other: string): boolean {
  return foldText(one) === foldText(other);
}

/** The edit that the corrected chapter needs. A revised text may have taken it in already. */
export function pendingEdit(
  claim: Pick<Claim, "change" | "placement" | "passage">,
): Change["edit"] {
  const edit = changeOf(claim)?.edit;
  return edit && claim.placement && isSameWording(edit.before, claim.passage) ? edit : null;
}

/** What it cites now. A citation that a person added takes the place of those that are not admitted. */
export function citationsOf(claim: Citing): string[] {
  const [drafted, added] = [idsIn(claim.sourceIds), idsIn(claim.addedSourceIds)];
  const replaced = added.length > 0 ? idsIn(claim.missingSourceIds) : [];
  const all = [...drafted.filter((id) => !replaced.includes(id)), ...added];
  return [...new Map(all.map((id) => [sourceKey(id), id])).values()];
}

export function isStanding(claim: Claim): boolean {
  return claim.origin !== "flagged" && !isRejected(claim);
}

/** The claims as they read now, in the shape in which a list is uploaded. */
export function listOfClaims(claims: Claim[]): object[] {
  return claims.filter(isStanding).map((claim) => ({
    claim_id: claim.label,
    text: wordingOf(claim),
    source_id: citationsOf(claim).join("; "),
  }));
}

/** Of the claim as it was drafted. */
export function draftFingerprint(claim: Pick<Claim, "text" | "sourceIds">): string {
  return fingerprintOf({
    text: foldText(claim.text),
    cites: idsIn(claim.sourceIds).map(sourceKey),
  });
}

export async function findClaim(db: Transaction, projectId: string, id: string): Promise<Claim> {
  const where = { id, droppedAt: null, chapter: { projectId } };
  return found(await db.claim.findFirst({ where }), "claim");
}

export function wouldChange(claim: Claim, data: Partial<Claim>): boolean {
  return (Object.keys(data) as (keyof Claim)[]).some((name) => claim[name] !== data[name]);
}

/** Writes only if a column differs. */
export async function updateClaim(
  tx: Transaction,
  claim: Claim,
  data: Partial<Claim>,
): Promise<void> {
  if (wouldChange(claim, data)) await tx.claim.updateMany({ where: { id: claim.id }, data });
}

/** What the citation check says of a claim, in words. */
export function describeCitation(claim: Citing, hasAdmittedSources = true): string {
  const [cited, missing] = [idsIn(claim.sourceIds), idsIn(claim.missingSourceIds)];
  const added = idsIn(claim.addedSourceIds);
  if (added.length > 0) return `cites ${namesInWords(citationsOf(claim))}, added by a person`;
  if (cited.length === 0) return "cites no source";
  if (!hasAdmittedSources) return `cites ${namesInWords(cited)}, not checked`;
  if (missing.length === 0) return `cites ${namesInWords(cited)}, admitted`;
  return `${namesInWords(missing)} ${missing.length === 1 ? "is" : "are"} not admitted`;
}

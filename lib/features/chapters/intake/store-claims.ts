import type { Survey } from "@/lib/checks/chapter/survey-chapter";
import type { Write } from "@/lib/features/projects/write";
import type { Claim as ListedClaim } from "@/lib/formats/claims/read-claims";
import { sourceKey } from "@/lib/formats/source-id";
import type { Claim, Prisma } from "@/lib/platform/generated/client";
import { citationsOf, isRejected, isSameWording, pendingEdit, updateClaim } from "../claim";
import { labelMaker } from "./labels";
import { matchClaims } from "./match-claims";
import { correctedWordings, receivedOf, type Received } from "./received";

interface Incoming extends Received {
  /** Null for a sentence of the text, which gets a label of ours. */
  label: string | null;
  columns: Partial<Omit<Claim, "id">>;
}

function areSameIds(one: string[], other: string[]): boolean {
  const keysOf = (ids: string[]): string => [...new Set(ids.map(sourceKey))].sort().join("\n");
  return keysOf(one) === keysOf(other);
}

/** A file that repeats itself undoes no edit, and one that takes in our changes reopens nothing. */
function draftAfter(earlier: Claim, { text, sourceIds }: Received): Partial<Claim> {
  const before = receivedOf(earlier);
  const isKnown = [before.text, ...correctedWordings(earlier)].some((known) =>
    isSameWording(known, text),
  );
  const isNewText = !isKnown || isSameWording(earlier.text, text);
  const areKnownIds = [before.sourceIds, citationsOf(earlier)].some((known) => {
    return areSameIds(known, sourceIds);
  });
  return {
    ...(isNewText && { text }),
    ...(!isKnown && { placedIn: null, isDroppedByPerson: false }),
    ...(!(areKnownIds && isKnown) && { sourceIds: JSON.stringify(sourceIds) }),
  };
}

async function continueClaim(
  { tx }: Write,
  earlier: Claim,
  incoming: Incoming,
  shared: Partial<Claim>,
): Promise<void> {
  const draft = draftAfter(earlier, incoming);
  const staysDropped = draft.isDroppedByPerson ?? earlier.isDroppedByPerson;
  const isPlacedByPerson =
    earlier.placement === "confirmed" && earlier.placedIn === incoming.columns.placedIn;
  const data: Partial<Claim> = {
    ...shared,
    ...draft,
    ...(!isPlacedByPerson && incoming.columns),
    label: incoming.label ?? earlier.label,
    droppedAt: staysDropped ? earlier.droppedAt : null,
  };
  await updateClaim(tx, earlier, data);
}

/** Leaving a claim out of a list must not put back what a lead took out of the chapter's text. */
function outlastsItsFile(claim: Claim, origin: "list" | "text"): boolean {
  if (claim.origin === "added" || claim.origin === "flagged") return true;
  return origin === "list" && (isRejected(claim) || pendingEdit(claim) !== null);
}

async function storeClaims(
  write: Write,
  chapterId: string,
  origin: "list" | "text",
  incoming: Incoming[],
): Promise<void> {
  const { tx } = write;
  const stored = await tx.claim.findMany({ where: { chapterId }, orderBy: { position: "asc" } });
  const continued = matchClaims(stored, incoming);
  const listed = new Set(incoming.flatMap(({ label }) => label ?? []));
  const nextLabel = labelMaker("C", [...listed, ...stored.map(({ label }) => label)]);
  const added: Prisma.ClaimCreateManyInput[] = [];
  for (const [position, claim] of incoming.entries()) {
    const { label, text, sourceIds, columns } = claim;
    const shared = { origin, position, received: JSON.stringify({ text, sourceIds }) };
    const earlier = continued[position];
    if (earlier) {
      await continueClaim(write, earlier, claim, shared);
      continue;
    }
    const draft = { label: label ?? nextLabel(), text, sourceIds: JSON.stringify(sourceIds) };
    added.push({ ...columns, ...shared, ...draft, chapterId });
  }
  await tx.claim.createMany({ data: added });

  const kept = new Set(continued);
  for (const claim of stored.filter((each) => !kept.has(each) && !each.droppedAt)) {
    if (!outlastsItsFile(claim, origin)) await updateClaim(tx, claim, { droppedAt: new Date() });
    // Verdicts are exported and imported by label, so no two claims may share one.
    else if (listed.has(claim.label)) await updateClaim(tx, claim, { label: nextLabel() });
  }
}

export function storeListedClaims(
  write: Write,
  chapterId: string,
  listed: ListedClaim[],
): Promise<void> {
  const incoming = listed.map(({ claimId, text, sourceIds }) => {
    return { label: claimId, text, sourceIds, columns: {} };
  });
  return storeClaims(write, chapterId, "list", incoming);
}

export function storeFoundClaims(
  write: Write,
  chapterId: string,
  readingId: string,
  found: Survey["found"],
): Promise<void> {
  const incoming = found.map(({ text, sourceIds, place }) => {
    return { label: null, text, sourceIds, columns: { ...place, placedIn: readingId } };
  });
  return storeClaims(write, chapterId, "text", incoming);
}

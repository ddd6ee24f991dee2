import type { Survey } from "@/lib/checks/chapter/survey-chapter";
import type { Write } from "@/lib/features/projects/write";
import type { Claim as ListedClaim } from "@/lib/formats/claims/read-claims";
import { sourceKey } from "@/lib/formats/source-id";
import type { Claim, Prisma } from "@/lib/platform/generated/client";
import { foldText } from "@/lib/text/fold";
import { pairUp, type Likeness } from "@/lib/text/pair-up";
import { citationsOf, idsIn, isSameWording, wordingOf } from "../claim";
import { labelMaker } from "./labels";

interface Received {
  text: string;
  sourceIds: string[];
}

interface Incoming extends Received {
  /** Null for a sentence of the text, which gets a label of ours. */
  label: string | null;
  columns: Partial<Omit<Claim, "id">>;
}

interface Comparable {
  label: string | null;
  text: string;
  corrected?: string;
}

const LIKENESSES: Likeness<Comparable>[] = [
  ({ label, text }) => `${label ?? ""}\n${foldText(text)}`,
  ({ label }) => label,
  ({ text }) => foldText(text),
  ({ text, corrected = text }) => foldText(corrected),
];

function receivedOf(claim: Claim): Received {
  if (claim.received !== null) return JSON.parse(claim.received) as Received;
  return { text: claim.text, sourceIds: idsIn(claim.sourceIds) };
}

function areSameIds(one: string[], other: string[]): boolean {
  const keysOf = (ids: string[]): string => [...new Set(ids.map(sourceKey))].sort().join("\n");
  return keysOf(one) === keysOf(other);
}

/** A file that repeats itself undoes no edit, and one that takes in our changes reopens nothing. */
function draftAfter(earlier: Claim, { text, sourceIds }: Received): Partial<Claim> {
  const before = receivedOf(earlier);
  const isKnown = [before.text, wordingOf(earlier)].some((known) => isSameWording(known, text));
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
  const columns = Object.keys(data) as (keyof Claim)[];
  if (columns.every((name) => earlier[name] === data[name])) return;
  await tx.claim.update({ where: { id: earlier.id }, data });
}

/** A claim continues by its id, else by its words. Those that people added are left alone. */
async function storeClaims(
  write: Write,
  chapterId: string,
  origin: "list" | "text",
  incoming: Incoming[],
): Promise<void> {
  const { tx } = write;
  const all = await tx.claim.findMany({ where: { chapterId }, orderBy: { position: "asc" } });
  const stored = all
    .filter((claim) => claim.origin === "list" || claim.origin === "text")
    .map((claim) => ({
      claim,
      // Our labels for sentences say nothing about a list's ids.
      label: claim.origin === "list" ? claim.label : null,
      text: receivedOf(claim).text,
      corrected: wordingOf(claim),
    }));
  const continued = pairUp<Comparable, (typeof stored)[number]>(stored, incoming, LIKENESSES);

  const nextLabel = labelMaker("C", all);
  const added: Prisma.ClaimCreateManyInput[] = [];
  for (const [position, claim] of incoming.entries()) {
    const { label, text, sourceIds, columns } = claim;
    const shared = { origin, position, received: JSON.stringify({ text, sourceIds }) };
    const earlier = continued[position]?.claim;
    if (earlier) {
      await continueClaim(write, earlier, claim, shared);
      continue;
    }
    const draft = { label: label ?? nextLabel(), text, sourceIds: JSON.stringify(sourceIds) };
    added.push({ ...columns, ...shared, ...draft, chapterId });
  }
  await tx.claim.createMany({ data: added });

  const kept = new Set(continued);
  for (const { claim } of stored.filter((each) => !kept.has(each) && !each.claim.droppedAt)) {
    await tx.claim.update({ where: { id: claim.id }, data: { droppedAt: new Date() } });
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

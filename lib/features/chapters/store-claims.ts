import type { Write } from "@/lib/features/projects/write";
import type { Claim as ListedClaim } from "@/lib/formats/claims/read-claims";
import { foldText } from "@/lib/text/fold";
import { pairUp, type Likeness } from "@/lib/text/pair-up";

const LIKENESSES: Likeness<{ label: string; text: string }>[] = [
  ({ label, text }) => `${label}\n${foldText(text)}`,
  ({ label }) => label,
  ({ text }) => foldText(text),
];

/** Makes a chapter's claims agree with a list. A claim continues by its id, else by its words. */
export async function storeClaims(
  { tx }: Write,
  chapterId: string,
  listed: ListedClaim[],
): Promise<void> {
  const stored = await tx.claim.findMany({ where: { chapterId }, orderBy: { position: "asc" } });
  const next = listed.map(({ claimId, text, sourceIds }, position) => {
    return { label: claimId, text, position, sourceIds: JSON.stringify(sourceIds) };
  });
  const continued = pairUp(stored, next, LIKENESSES);

  for (const [index, claim] of next.entries()) {
    const earlier = continued[index];
    if (!earlier) continue;
    const columns = Object.keys(claim) as (keyof typeof claim)[];
    if (earlier.droppedAt || columns.some((name) => earlier[name] !== claim[name])) {
      await tx.claim.update({ where: { id: earlier.id }, data: { ...claim, droppedAt: null } });
    }
  }
  const kept = new Set(continued);
  for (const { id } of stored.filter((claim) => !kept.has(claim) && !claim.droppedAt)) {
    await tx.claim.update({ where: { id }, data: { droppedAt: new Date() } });
  }
  const added = next.filter((_, index) => !continued[index]);
  await tx.claim.createMany({
    data: added.map((claim) => ({ ...claim, chapterId, isGap: false, missingSourceIds: "[]" })),
  });
}

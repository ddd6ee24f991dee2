import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { Claim } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { squeezeSpaces } from "@/lib/text/words";
import { findChapter } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { citationsOf, isSameWording } from "../claim";
import { LONGEST_PASSAGE, passageInput } from "../flags/excerpt";
import { labelMaker } from "../intake/labels";
import { claimsAround, placeInChapter, requireCurrentText, type ChosenPlace } from "./place";

export const claimText = z
  .string()
  .max(LONGEST_PASSAGE, "Keep a claim under 2,000 characters.")
  .transform(squeezeSpaces)
  .refine((text) => text !== "", "Write the claim.");

export const citedIds = z.array(z.string().trim().min(1).max(200)).max(20);

/** Letters of their own, which a later list's ids seldom meet. */
const PREFIXES = { added: "A", flagged: "F" };

interface NewClaim {
  origin: keyof typeof PREFIXES;
  place?: ChosenPlace;
  /** Without these it takes the passage's words, and the citations of the claims that it touches. */
  text?: string;
  sourceIds?: string[];
  /** The model whose scan found it. */
  proposedBy?: string;
}

export async function createClaim(
  { tx, record }: MemberWrite,
  chapterId: string,
  { origin, place, ...given }: NewClaim,
): Promise<Claim> {
  const touched = place ? await claimsAround(tx, chapterId, place) : [];
  const cites = given.sourceIds ?? [...new Set(touched.flatMap(citationsOf))];
  const text = given.text ?? place?.passage ?? "";
  const others = await tx.claim.findMany({ where: { chapterId }, select: { label: true } });
  const label = labelMaker(
    PREFIXES[origin],
    others.map((other) => other.label),
  )();
  const claim = await tx.claim.create({
    data: {
      ...place,
      chapterId,
      origin,
      label,
      text,
      sourceIds: JSON.stringify(cites),
      position: others.length,
    },
  });
  const payload = { claim: label, text, cites, proposedBy: given.proposedBy };
  await record({ type: "claim.added", payload, scopeId: chapterId, subjectId: claim.id });
  return claim;
}

/** Returns the claim's id. The same words again add nothing, so a retry is harmless. */
export const addClaim = projectUseCase({
  permission: "editClaims",
  input: z.object({
    chapterId: id,
    text: claimText,
    sourceIds: citedIds,
    passage: passageInput.optional(),
  }),
  async run(context, { chapterId, text, sourceIds, passage }): Promise<string> {
    const place = passage && (await placeInChapter(context, chapterId, passage));
    return context.write(async (write) => {
      const { tx, projectId } = write;
      await findChapter(tx, projectId, chapterId);
      if (place) await requireCurrentText(tx, projectId, chapterId, place.placedIn);
      const claims = await tx.claim.findMany({
        where: { chapterId, droppedAt: null, origin: { not: "flagged" } },
        omit: { evidence: true },
      });
      const same = claims.find((claim) => isSameWording(claim.text, text));
      if (same?.origin === "added" && same.sourceIds === JSON.stringify(sourceIds)) return same.id;
      if (same) throw new Refusal("conflict", `That is claim ${same.label} already.`);

      const claim = await createClaim(write, chapterId, {
        origin: "added",
        place,
        text,
        sourceIds,
      });
      await checkClaims(write, chapterId);
      return claim.id;
    });
  },
});

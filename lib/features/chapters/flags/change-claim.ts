import { z } from "zod";
import { projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { Claim } from "@/lib/platform/generated/client";
import { Refusal } from "@/lib/platform/refusal";
import { squeezeSpaces } from "@/lib/text/words";
import { findChapter } from "../chapter";
import { changeOf, isSameWording, pendingEdit, wordingOf, type Change } from "../claim";
import { aboutFlag, decideFlag, oneLineReason, taxonomyType } from "./answer-flag";
import { excerptAt, LONGEST_PASSAGE, passageInput } from "./excerpt";

const words = z
  .string()
  .max(LONGEST_PASSAGE, "Keep the new wording under 2,000 characters.")
  .transform(squeezeSpaces);

const changing = aboutFlag.extend({
  type: taxonomyType.optional(),
  note: oneLineReason,
  /** The evidence that the person had before them. */
  passage: passageInput.optional(),
  /** The claim as it read when they began. */
  seenWording: z.string(),
  /** The chapter's words that they confirm as its place. Null leaves the chapter's text alone. */
  confirmed: z.string().nullable(),
});

async function requireRoom({ tx }: MemberWrite, claim: Claim): Promise<void> {
  const { id, chapterId, start, end } = claim;
  const overlapping = await tx.claim.findMany({
    where: { chapterId, id: { not: id }, droppedAt: null, start: { lt: end }, end: { gt: start } },
  });
  const other = overlapping.find((each) => pendingEdit(each) !== null);
  if (!other) return;
  const message = `The change to ${other.label} already alters this passage. Choose other words, or undo that change.`;
  throw new Refusal("conflict", message);
}

/** The chapter is edited only at the passage that this person has just confirmed. */
async function confirmEdit(
  write: MemberWrite,
  claim: Claim,
  { seenWording, confirmed }: z.output<typeof changing>,
  after: string,
): Promise<Change["edit"]> {
  if (!isSameWording(seenWording, wordingOf(claim))) {
    throw new Refusal("conflict", "A colleague has changed this claim meanwhile. Read it again.");
  }
  if (confirmed === null) return null;

  const { readingId } = await findChapter(write.tx, write.projectId, claim.chapterId);
  const isPlaced = claim.placement !== null && claim.placedIn === readingId;
  if (!isPlaced || claim.passage !== confirmed) {
    throw new Refusal(
      "conflict",
      "The claim’s place in the chapter has changed. Look at it again.",
    );
  }
  await requireRoom(write, claim);
  return { before: confirmed, after };
}

export const correctClaim = projectUseCase({
  permission: "correctClaim",
  input: changing.extend({
    wording: words.refine((text) => text !== "", "Write how the claim should read, or reject it."),
    /** What the confirmed passage becomes, where that is not the claim's new wording. */
    replacement: words.optional(),
    /** Adds the evidence's source as a citation too. */
    cites: z.boolean().default(false),
  }),
  async run(context, input) {
    const { type, checks, passage, wording } = input;
    const excerpt = passage && (await excerptAt(context, passage));
    const cited = input.cites ? excerpt?.source : undefined;
    const detail = { type, checks, excerpt, cited };
    return decideFlag(context, {
      ...input,
      verdict: "corrected",
      detail,
      async complete(write, claim) {
        const edit = await confirmEdit(write, claim, input, input.replacement || wording);
        const readsNow = changeOf(claim)?.edit?.after ?? claim.passage;
        if (wording === wordingOf(claim) && (!edit || edit.after === readsNow)) {
          throw new Refusal(
            "invalid",
            "That changes nothing. Edit the words, or dismiss the flag.",
          );
        }
        return { change: { wording, edit } };
      },
    });
  },
});

/** Its passage, if the person confirms one, is left out of the corrected chapter. */
export const rejectClaim = projectUseCase({
  permission: "correctClaim",
  input: changing,
  async run(context, input) {
    const { type, checks, passage } = input;
    const excerpt = passage && (await excerptAt(context, passage));
    return decideFlag(context, {
      ...input,
      verdict: "rejected",
      detail: { type, checks, excerpt },
      async complete(write, claim) {
        return { change: { wording: null, edit: await confirmEdit(write, claim, input, "") } };
      },
    });
  },
});

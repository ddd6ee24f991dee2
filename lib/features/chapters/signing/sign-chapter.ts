import { z } from "zod";
import { layer1Gate, signOffGate } from "@/lib/checks/gates/chapter-gate";
import { isOpen } from "@/lib/checks/gates/gate";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { note } from "@/lib/features/tasks/decide";
import type { SignatureKind } from "@/lib/platform/generated/enums";
import { Refusal } from "@/lib/platform/refusal";
import { fingerprintOf } from "@/lib/text/hash";
import { findChapter } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { requireOwnChapter } from "../layer-2/assign-expert";
import { leftInDoubt } from "../layer-2/left-in-doubt";
import { SIGN_OFF_KEYS, SIGN_OFF_POINTS } from "./points";
import { standingOf, stands, syncStage, type ChapterStanding } from "./stage";

const GATES = { layer1: layer1Gate, signOff: signOffGate };

/** `fingerprint` is the chapter's as the person saw it. */
const signing = z.object({ chapterId: id, fingerprint: id, note: note.default("") });

/** A lead too closes Layer 1 on the outcomes that they saw, though later ones do not reopen it. */
export function chapterFingerprint({ coverages }: ChapterStanding): string {
  return fingerprintOf(coverages.signOff);
}

async function sign(
  write: MemberWrite,
  kind: SignatureKind,
  { chapterId, fingerprint, note }: z.output<typeof signing>,
): Promise<void> {
  const { tx, projectId, actor } = write;
  await findChapter(tx, projectId, chapterId);
  // A source may have been admitted or withdrawn a moment ago, with its job still to run.
  await checkClaims(write, chapterId);
  const chapter = await findChapter(tx, projectId, chapterId);
  const standing = await standingOf(tx, chapter);
  if (chapterFingerprint(standing) !== fingerprint) {
    throw new Refusal("conflict", "The chapter changed after you opened this page. Read it again.");
  }
  const earlier = standing.signatures[kind];
  if (earlier && stands(earlier)) {
    const isRetry = earlier.by === actor.name && earlier.note === note;
    if (isRetry) return;
    throw new Refusal("conflict", `${earlier.by} has signed this already.`);
  }
  const requirements = GATES[kind](standing.facts);
  if (!isOpen(requirements)) {
    const unmet = requirements.filter(({ status }) => status === "unmet");
    const titles = unmet.map(({ title, detail }) => `${title} (${detail}).`).join(" ");
    throw new Refusal("conflict", `This is not yet so: ${titles}`);
  }

  const covers = standing.coverages[kind];
  const payload = { chapter: chapter.title, note, covers };
  const vouched = {
    points: Object.values(SIGN_OFF_POINTS),
    leftInDoubt: (await leftInDoubt(tx, chapterId)).map(({ label, status }) => ({
      claim: label,
      status,
    })),
  };
  const sequence = await write.record(
    kind === "layer1"
      ? { type: "chapter.layer-1-closed", payload, scopeId: chapterId }
      : { type: "chapter.signed-off", payload: { ...payload, ...vouched }, scopeId: chapterId },
  );
  await tx.chapterSignature.create({
    data: { chapterId, kind, sequence, note, actorId: actor.id, covers: JSON.stringify(covers) },
  });
  await syncStage(write, chapterId);
}

/** The chapter then goes to Layer 2, whether or not any claim was handed there. */
export const closeLayer1 = projectUseCase({
  permission: "closeLayer1",
  input: signing,
  run: (context, input) => context.write((write) => sign(write, "layer1", input)),
});

export const signOffChapter = projectUseCase({
  permission: "signOff",
  input: signing.extend({
    points: z
      .array(z.string())
      .refine(
        (points) => SIGN_OFF_KEYS.every((key) => points.includes(key)),
        "A sign-off needs all seven points. If one does not hold, flag the passage instead.",
      ),
  }),
  run: (context, input) =>
    context.write(async (write) => {
      await requireOwnChapter(write, input.chapterId);
      await sign(write, "signOff", input);
    }),
});

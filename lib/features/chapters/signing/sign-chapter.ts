import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { layer1Gate, signOffGate } from "@/lib/checks/gates/chapter-gate";
import { isOpen } from "@/lib/checks/gates/gate";
import type { Event } from "@/lib/features/audit/events";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import { note } from "@/lib/features/tasks/decide";
import type { Chapter } from "@/lib/platform/generated/client";
import type { SignatureKind } from "@/lib/platform/generated/enums";
import { Refusal } from "@/lib/platform/refusal";
import { fingerprintOf } from "@/lib/text/hash";
import { findChapter } from "../chapter";
import { checkClaims } from "../checking/check-claims";
import { correctedMarkdown, correctionsOf } from "../corrected-text";
import { requireOwnChapter } from "../layer-2/assign-expert";
import { issueChapterReceipt } from "./chapter-receipt";
import { SIGN_OFF_KEYS } from "./points";
import { signOffRecord } from "./sign-off-record";
import { standingOf, stands, syncStage, type ChapterStanding } from "./stage";

const GATES = { layer1: layer1Gate, signOff: signOffGate };

/** `fingerprint` is the chapter's as the person saw it. */
const signing = z.object({ chapterId: id, fingerprint: id, note: note.default("") });

type Signing = z.output<typeof signing>;

/** A lead too closes Layer 1 on the outcomes that they saw, though later ones do not reopen it. */
export function chapterFingerprint({ coverages }: ChapterStanding): string {
  return fingerprintOf(coverages.signOff);
}

function changed(): Refusal {
  return new Refusal("conflict", "The chapter changed after you opened this page. Read it again.");
}

/** Refuses unless the gate is open on what the person saw. Null for a retry, which has nothing to do. */
async function readyToSign(
  write: MemberWrite,
  kind: SignatureKind,
  { chapterId, fingerprint, note }: Signing,
): Promise<{ chapter: Chapter; standing: ChapterStanding } | null> {
  const { tx, projectId, actor } = write;
  await findChapter(tx, projectId, chapterId);
  // A source may have been admitted or withdrawn a moment ago, with its job still to run.
  await checkClaims(write, chapterId);
  const chapter = await findChapter(tx, projectId, chapterId);
  const standing = await standingOf(tx, chapter);
  if (chapterFingerprint(standing) !== fingerprint) throw changed();
  const earlier = standing.signatures[kind];
  if (earlier && stands(earlier)) {
    const isRetry = earlier.by === actor.name && earlier.note === note;
    if (isRetry) return null;
    throw new Refusal("conflict", `${earlier.by} has signed this already.`);
  }
  const requirements = GATES[kind](standing.facts);
  if (!isOpen(requirements)) {
    const unmet = requirements.filter(({ status }) => status === "unmet");
    const titles = unmet.map(({ title, detail }) => `${title} (${detail}).`).join(" ");
    throw new Refusal("conflict", `This is not yet so: ${titles}`);
  }

  return { chapter, standing };
}

async function storeSignature(
  write: MemberWrite,
  kind: SignatureKind,
  { chapterId, note }: Signing,
  event: Extract<Event, { type: "chapter.layer-1-closed" | "chapter.signed-off" }>,
): Promise<void> {
  const sequence = await write.record({ ...event, scopeId: chapterId });
  const covers = JSON.stringify(event.payload.covers);
  await write.tx.chapterSignature.create({
    data: { chapterId, kind, sequence, note, covers, actorId: write.actor.id },
  });
  await syncStage(write, chapterId);
}

/** The chapter then goes to Layer 2, whether or not any claim was handed there. */
export const closeLayer1 = projectUseCase({
  permission: "closeLayer1",
  input: signing,
  run: (context, input) =>
    context.write(async (write) => {
      const ready = await readyToSign(write, "layer1", input);
      if (!ready) return;
      const { chapter, standing } = ready;
      await storeSignature(write, "layer1", input, {
        type: "chapter.layer-1-closed",
        payload: { chapter: chapter.title, note: input.note, covers: standing.coverages.layer1 },
      });
    }),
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
  async run(context, input) {
    // The receipt holds the corrected text, which a worker must make before the write opens.
    const { db, projectId } = context;
    const corrections = await correctionsOf(db, await findChapter(db, projectId, input.chapterId));
    const corrected = corrections && { ...corrections, text: await correctedMarkdown(corrections) };

    await context.write(async (write) => {
      await requireOwnChapter(write, input.chapterId);
      const ready = await readyToSign(write, "signOff", input);
      if (!ready) return;
      const { chapter, standing } = ready;
      if (!isDeepStrictEqual(corrections, await correctionsOf(write.tx, chapter))) throw changed();

      const record = await signOffRecord(write, chapter, standing, input.note);
      const { note, covers, points } = record;
      const leftInDoubt = record.leftInDoubt.map(({ label, status }) => ({ claim: label, status }));
      const recordHash = fingerprintOf(record);
      await storeSignature(write, "signOff", input, {
        type: "chapter.signed-off",
        payload: { chapter: chapter.title, note, covers, points, leftInDoubt, recordHash },
      });
      await issueChapterReceipt(write, record, corrected);
    });
  },
});

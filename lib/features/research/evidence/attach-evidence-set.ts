import { z } from "zod";
import type { AttachedSet } from "@/lib/features/chapters/attached-set";
import type { Passage } from "@/lib/features/chapters/evidence";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { aboutRun, findRun } from "@/lib/features/runs/run";
import { admittedSources } from "@/lib/features/sources/admitted-sources";
import { Refusal } from "@/lib/platform/refusal";
import { plural } from "@/lib/text/plural";
import { isInSet } from "./evidence-finding";
import { viewEvidenceSet, type EvidenceSetView } from "./get-evidence-set";

function refuse(message: string): never {
  throw new Refusal("conflict", message);
}

function passagesToAttach({ findings }: EvidenceSetView, seen: string[]): Passage[] {
  const waiting = findings.filter(({ status }) => status === "waiting").length;
  if (waiting > 0)
    refuse(`Review the set first: ${plural(waiting, "quote waits", "quotes wait")}.`);
  const kept = findings.filter(isInSet);
  if (kept.length === 0) refuse("The set has no quote to attach.");
  if (kept.map(({ label }) => label).join() !== seen.join()) {
    refuse("The set changed after you opened it. Read it again.");
  }
  return kept.map(({ source, body: { quote } }) => {
    return { source, span: quote.span, text: quote.text, location: quote.location };
  });
}

/** `quotes` are the labels of those in the set, in the order that the person saw. */
export const attachEvidenceSet = projectUseCase({
  permission: "reviewFinding",
  input: z.object({ runId: id, quotes: z.array(id).max(500) }),
  run: (context, { runId, quotes }): Promise<void> =>
    context.write(async ({ tx, projectId, actor, record }) => {
      const view = await viewEvidenceSet(tx, projectId, runId);
      const claim = view.claim ?? refuse("This set was not gathered for a claim in a chapter.");
      if (claim.isReworded) refuse("The claim has been reworded since. Gather its evidence again.");
      const passages = passagesToAttach(view, quotes);
      const admitted = (await admittedSources(tx, projectId)).map(({ readingId }) => readingId);
      const gone = passages.find(({ source }) => !admitted.includes(source.readingId));
      if (gone) refuse(`The text of ${gone.source.label} is no longer admitted. Drop its quotes.`);

      const at = new Date().toISOString();
      const set: AttachedSet = { runId, by: actor.name, at, claim: view.set.claim, passages };
      await tx.claim.updateMany({
        where: { id: claim.id },
        data: { attachedSet: JSON.stringify(set) },
      });
      const { facts } = aboutRun(await findRun(tx, projectId, runId));
      await record({
        type: "claim.evidence-attached",
        payload: { ...facts, claim: claim.label, quotes: passages.map(({ text }) => text) },
        scopeId: claim.chapterId,
        subjectId: claim.id,
      });
    }),
});

import { projectUseCase } from "@/lib/features/projects/use-case";
import { aboutTask, reason } from "@/lib/features/tasks/decide";
import { aboutFlag, decideFlag, oneLineReason, taxonomyType } from "./answer-flag";
import { excerptAt, passageInput } from "./excerpt";

const label = aboutFlag.extend({
  type: taxonomyType,
  note: oneLineReason,
  passage: passageInput.optional(),
});

/** Keeps the type, the reason and the checks, and leaves the flag open. */
export const labelFlag = projectUseCase({
  permission: "labelFlag",
  input: label,
  run: (context, { type, checks, ...input }) =>
    decideFlag(context, { ...input, verdict: "labelled", detail: { type, checks } }),
});

export const handToLayer2 = projectUseCase({
  permission: "handOff",
  input: label,
  async run(context, { type, checks, passage, ...input }) {
    const excerpt = passage && (await excerptAt(context, passage));
    return decideFlag(context, { ...input, verdict: "handed", detail: { type, checks, excerpt } });
  },
});

export const addCitation = projectUseCase({
  permission: "addCitation",
  input: aboutFlag.extend({ passage: passageInput }),
  async run(context, { checks, passage, ...input }) {
    const excerpt = await excerptAt(context, passage);
    const detail = { cited: excerpt.source, excerpt, checks };
    return decideFlag(context, { ...input, verdict: "cited", note: excerpt.source, detail });
  },
});

/** Only a flag that a person raised needs a type. */
export const dismissFlag = projectUseCase({
  permission: "dismissFlag",
  input: aboutFlag.extend({ note: oneLineReason, type: taxonomyType.optional() }),
  run: (context, { type, checks, ...input }) =>
    decideFlag(context, { ...input, verdict: "dismissed", detail: { type, checks } }),
});

/** The claim then goes back to the expert who asked. */
export const answerQuestion = projectUseCase({
  permission: "correctClaim",
  input: aboutTask.extend({ note: reason }),
  run: (context, input) => decideFlag(context, { ...input, verdict: "answered", detail: {} }),
});

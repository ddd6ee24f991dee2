import { z } from "zod";
import { specSchema } from "@/lib/pipelines/relations/spec-schema";

const FIELD_NAMES: Record<keyof typeof specSchema.shape, string> = {
  subject: "The subject",
  relation: "The relation",
  object: "The object",
  symmetric: "Whether it holds both ways",
  notCounted: "What does not count",
  criteria: "The list of questions",
  ownSites: "The list of the vendor’s sites",
  strictness: "The strictness",
  resolveReferents: "Whether to reread a page",
  votes: "The number of judges",
  passShare: "The share that passes a question",
  reviewBelow: "The confidence that needs no person",
  window: "What a judge sees",
  temperature: "The judges’ variety",
};

/** The spec's own messages follow a setting's name in a file. These name the form's fields. */
export const specInput = z.unknown().transform((given, context) => {
  const result = specSchema.safeParse(given);
  if (result.success) return result.data;
  for (const { path, message } of result.error.issues) {
    const [field, index] = path as [keyof typeof FIELD_NAMES | undefined, unknown];
    const isQuestion = field === "criteria" && typeof index === "number";
    const name = isQuestion ? `Question ${index + 1}` : field && FIELD_NAMES[field];
    context.addIssue({ code: "custom", message: `${name ?? "The settings"} ${message}.` });
  }
  return z.NEVER;
});

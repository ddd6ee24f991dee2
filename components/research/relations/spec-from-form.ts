import type { FormValues } from "@/components/ui/form";
import type { Spec } from "@/lib/pipelines/relations/spec";

/** What the form holds, for the server to check. */
export function specFrom({ text, ticked }: FormValues): Record<keyof Spec, unknown> {
  const sideFrom = (side: string): object => ({
    name: text(`${side}Name`),
    kind: text(`${side}Kind`),
    aliases: text(`${side}Aliases`).split(","),
  });
  const scopes = ticked("questionPages");
  return {
    subject: sideFrom("subject"),
    relation: text("relation"),
    object: sideFrom("object"),
    symmetric: text("symmetric") !== "",
    notCounted: text("notCounted").split("\n"),
    criteria: ticked("question")
      .map((question, at) => ({ question, pages: scopes[at] }))
      .filter(({ question }) => question.trim() !== ""),
    ownSites: text("ownSites").split(/[\s,;]+/),
    strictness: text("strictness"),
    resolveReferents: text("resolveReferents") !== "",
    votes: text("votes"),
    passShare: text("passShare"),
    reviewBelow: text("reviewBelow"),
    window: text("window"),
    temperature: text("temperature"),
  };
}

import { askInParts } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
import type { Brief } from "./brief";
import { overviewPrompt } from "./overview-prompt";
import { type Overview, overviewSchema } from "./reply";

/** One overview, in as many rounds as the model's context needs. Those it cannot join come back as they are. */
export async function joinOverviews(
  run: ModelRun,
  brief: Brief,
  overviews: Overview[],
): Promise<Overview[]> {
  if (overviews.length < 2) return overviews;
  const parts = await askInParts(run, {
    step: "Joining overviews",
    groups: [overviews],
    questionFor: (items) => ({
      prompt: overviewPrompt(brief, items),
      schema: overviewSchema,
      attempts: 2,
    }),
  });
  const joined = parts.flatMap(({ items, answer }) => (answer.ok ? [answer.value] : items));
  return joined.length < overviews.length ? joinOverviews(run, brief, joined) : joined;
}

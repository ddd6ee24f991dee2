import { WHY_GIVEN_UP } from "@/lib/models/ask";
import type { ModelRun } from "@/lib/models/run";
import type { Visitor } from "../visitor";
import { chooseStep } from "./choose-step";
import type { SearchPlan } from "./plan";
import { Searcher } from "./searcher";

/** Searches each query, then reads every search's first result, every second one, and so on. */
async function searchPlainly(searcher: Searcher): Promise<void> {
  const { queries, goal } = searcher.plan;
  for (const query of queries.length > 0 ? queries : [goal]) {
    await searcher.search(query, "It is one of the run’s own queries.");
  }
  for (const result of searcher.unread.toSorted((one, other) => one.rank - other.rank)) {
    await searcher.read(result, `It is result ${result.rank} for “${result.query}”.`);
  }
}

/** Every step that the model may choose spends some of the budget, so this ends. */
async function searchWithModel(searcher: Searcher, run: ModelRun): Promise<void> {
  const { visitor } = searcher;
  while (searcher.readsLeft > 0 && (searcher.searchesLeft > 0 || searcher.unread.length > 0)) {
    const answer = await chooseStep(run, searcher);
    if (!answer.ok) {
      const why = WHY_GIVEN_UP[answer.reason];
      await visitor.note("The model gave up", `Plain queries took over, since ${why}.`);
      return searchPlainly(searcher);
    }
    const step = answer.value;
    if (step.action === "finish") return visitor.note("The model ended the search", step.reason);
    if (step.action === "search") await searcher.search(step.query, step.reason);
    else await searcher.read(step.result, step.reason);
  }
}

/** Finds pages through a SearXNG instance. A model chooses each step if there is one. */
export function searchWeb(
  visitor: Visitor,
  instance: URL,
  plan: SearchPlan,
  model: ModelRun | null,
): Promise<void> {
  const searcher = new Searcher(visitor, instance, plan);
  return model ? searchWithModel(searcher, model) : searchPlainly(searcher);
}

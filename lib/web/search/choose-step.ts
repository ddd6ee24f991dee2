import { z } from "zod";
import { ask, type Answer } from "@/lib/models/ask";
import type { ModelRun } from "@/lib/models/run";
import type { Result, Searcher } from "./searcher";

/** The newest are shown, so that the prompt stays short however long the search goes on. */
const RESULTS_SHOWN = 20;
const LONGEST_QUERY = 200;

const INSTRUCTIONS = `
You are looking for web pages that state the facts described under "goal". Choose the next step, one at a time.

- "search": put a short query, as a person would type it, in "query". Vary your queries, and never repeat one.
- "read": put the number of one entry of "results" in "result". The page is then saved, and others will take the facts from it. Prefer first-hand pages that name names, such as case studies, announcements and reports. Pass over social networks, job adverts, app stores, and directories that only gather what others say.
- "finish": when neither would find anything new.

Searches and reads are limited, so read a promising result before you search again. Begin with "reason": one short sentence, for the log, on why this step is worth taking. Set the fields that your step does not use to null.`;

const stepSchema = z.object({
  reason: z.string(),
  action: z.enum(["search", "read", "finish"]),
  query: z.string().nullable(),
  result: z.number().int().nullable(),
});

type Reply = z.output<typeof stepSchema>;

export type ChosenStep = { reason: string } & (
  { action: "search"; query: string } | { action: "read"; result: Result } | { action: "finish" }
);

function faultOfAction(reply: Reply, searcher: Searcher, shown: Result[]): string | null {
  const { action, query, result } = reply;
  if (action === "finish") return searcher.searches.length > 0 ? null : "Search at least once.";
  if (action === "read") {
    if (shown.length === 0) return "There is no result to read. Search first.";
    return shown[(result ?? 0) - 1] ? null : `"result" must be from 1 to ${shown.length}.`;
  }
  if ((query ?? "").length > LONGEST_QUERY) return "The query is too long. Use a few words.";
  return searcher.faultOfSearch(query ?? "");
}

function stepOf({ reason, action, query, result }: Reply, shown: Result[]): ChosenStep {
  const chosen = shown[(result ?? 0) - 1];
  if (action === "read" && chosen) return { reason, action, result: chosen };
  if (action === "search" && query) return { reason, action, query: query.trim() };
  return { reason, action: "finish" };
}

/** The model names a result by its number, so it cannot have an address of its own fetched. */
export async function chooseStep(run: ModelRun, searcher: Searcher): Promise<Answer<ChosenStep>> {
  const { plan, searches, reads, searchesLeft, readsLeft } = searcher;
  const shown = searcher.unread.slice(-RESULTS_SHOWN);
  const results = shown.map(({ address, title, snippet }, index) => {
    return { number: index + 1, address, title, snippet };
  });
  const answer = await ask(run, {
    prompt: {
      name: "web-search-step",
      version: 1,
      instructions: INSTRUCTIONS,
      data: {
        goal: plan.goal,
        suggestedQueries: plan.queries,
        searches,
        reads,
        results,
        searchesLeft,
        readsLeft,
      },
    },
    schema: stepSchema,
    check(reply) {
      const lacksReason = reply.reason.trim() === "" ? "Give a reason." : null;
      return [lacksReason, faultOfAction(reply, searcher, shown)].filter((fault) => fault !== null);
    },
    attempts: 3,
  });
  if (!answer.ok) return { ...answer, lastValue: null };
  return { ...answer, value: stepOf(answer.value, shown) };
}

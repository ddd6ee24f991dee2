import { ask, WHY_GIVEN_UP } from "@/lib/models/ask";
import type { ModelRun } from "@/lib/models/run";
import { problemWithQuote } from "../quoted-prose";
import type { Flag } from "./flag";
import { suggestionPrompt } from "./prompt";
import { replySchema, type SuggestionReply } from "./reply";
import type { Suggestion } from "./suggestion";
import { verifySuggestion } from "./verify-suggestion";

const ATTEMPTS = 2;

/** `whyNot` completes "There is no suggestion, since". */
export type Suggested = { suggestion: Suggestion } | { whyNot: string };

function problemsIn(reply: SuggestionReply, flag: Flag): string[] {
  const problems = verifySuggestion(reply, flag).dropped.map(problemWithQuote);
  const isUnsure = [reply.taxonomy_type, ...Object.values(reply.checks)].includes("uncertain");
  if (isUnsure && !reply.uncertain?.trim()) {
    problems.push('You answered uncertain, so say in "uncertain" what you would need to know.');
  }
  return problems;
}

/** A model's opinion of one flag. Quotes that it got wrong go back to it once, and are then dropped. */
export async function suggestLabel(flag: Flag, run: ModelRun): Promise<Suggested> {
  const answer = await ask(run, {
    prompt: suggestionPrompt(flag),
    schema: replySchema,
    check: (reply) => problemsIn(reply, flag),
    attempts: ATTEMPTS,
  });
  if (answer.ok) return { suggestion: verifySuggestion(answer.value, flag) };
  if (answer.lastValue) return { suggestion: verifySuggestion(answer.lastValue, flag) };
  return { whyNot: WHY_GIVEN_UP[answer.reason] };
}

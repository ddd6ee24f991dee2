// Step 6: the same narrow questions, put to several calls that know nothing of each other.
import { z } from "zod";
import { ask, type Question } from "@/lib/models/ask";
import { allFinished } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
import type { Candidate, Quote, Tally } from "../candidate";
import { ownershipOf, type Page } from "../page";
import { claimOf, type Pair, type Spec } from "../spec";
import { askWithin, headingsOver, textAround } from "./surroundings";
import { YES_OR_NO } from "./yes-or-no";

const INSTRUCTIONS = `
You judge one claim by a passage from a page. Answer each of the questions by itself, from the page's title, its headings and the passage alone, and not from what you know. Give a reason of one short line, and then "yes" or "no". Where the passage does not show it, the answer is "no".

If there is an earlier_reading, it is the claim of a step that read the whole page. Its sentence is on the page, but its argument may be wrong: weigh it, and see that it agrees with the passage.
`;

const ANSWER = z.object({ reason: z.string(), answer: YES_OR_NO });
type Ballot = Record<string, z.infer<typeof ANSWER>>;

const keyOf = (index: number): string => `q${index + 1}`;

/** A page of unknown origin is judged as a third party's. */
function questionsFor(spec: Spec, page: Page, pair: Pair): string[] {
  const scope = ownershipOf(page, spec.ownSites) === "own" ? "own" : "third-party";
  return spec.criteria
    .filter(({ pages }) => pages === "all" || pages === scope)
    .map(({ question }) =>
      question.replace(/\{(subject|object)\}/g, (_, side: keyof Pair) => pair[side]),
    );
}

export async function convenePanel(
  run: ModelRun,
  spec: Spec,
  page: Page,
  candidate: Candidate,
  quote: Quote,
): Promise<Tally[]> {
  const questions = questionsFor(spec, page, candidate);
  const { referent } = candidate;
  const schema = z.object(Object.fromEntries(questions.map((_, index) => [keyOf(index), ANSWER])));
  const questionFor = (judge: number, reach: number): Question<Ballot> => ({
    prompt: {
      name: "judge-relation",
      version: 1,
      instructions: INSTRUCTIONS,
      data: {
        page_title: page.title,
        headings: headingsOver(page, quote.span),
        passage: textAround(page, quote.span, reach),
        quote: quote.text,
        earlier_reading: referent && {
          argument: referent.argument,
          sentence: referent.sentence?.text,
        },
        claim: claimOf(spec, candidate),
        questions: Object.fromEntries(questions.map((question, index) => [keyOf(index), question])),
      },
    },
    schema,
    attempts: 2,
    temperature: spec.temperature,
    // Two pages may carry the same words, and each has a panel of its own.
    sample: `${page.id} ${quote.span[0]} ${judge}`,
  });

  const asked = await allFinished(
    Array.from({ length: spec.votes }, (_, judge) =>
      askWithin(spec.window, (reach) => ask(run, questionFor(judge, reach))),
    ),
  );
  const ballots = asked.flatMap(({ answer }) => (answer.ok ? [answer.value] : []));
  return questions.map((question, index) => ({
    question,
    votes: ballots
      .flatMap((ballot) => ballot[keyOf(index)] ?? [])
      .map(({ answer, reason }) => ({ yes: answer, reason })),
  }));
}

import { WHY_GIVEN_UP } from "@/lib/models/ask";
import { askInParts } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
import { itemAt } from "@/lib/text/item-at";
import { plural } from "@/lib/text/plural";
import { chooseQuotes } from "./choose";
import { groundReply } from "./ground-reply";
import { isSamePlace, type Judged, type Judgement, NO_JUDGEMENT } from "./judgement";
import { candidateId, evidencePrompt } from "./prompt";
import { byRank } from "./rank";
import { inconsistencies, replySchema } from "./reply";
import type { Inquiry } from "./request";
import { MOST_IN_ONE_CALL, windowsOf } from "./windows";

const ATTEMPTS = 2;

interface Round {
  /** One for each reply that was accepted. */
  judgements: Judgement[];
  /** What no accepted reply has seen, as it was judged before. */
  unseen: Judged[];
  whyUnseen: string;
  repairs: number;
}

export interface ModelJudgement {
  judgement: Judgement;
  repairs: number;
  /** False when no reply at all was accepted. */
  usedModel: boolean;
}

async function askAbout(
  run: ModelRun,
  inquiry: Inquiry,
  step: string,
  groups: Judged[][],
): Promise<Round> {
  const parts = await askInParts(run, {
    step,
    groups,
    questionFor: (items) => ({
      prompt: evidencePrompt(inquiry, items),
      schema: replySchema(items.map((_, position) => candidateId(position))),
      check: inconsistencies,
      attempts: ATTEMPTS,
    }),
  });
  const seen = new Set(parts.flatMap(({ items, answer }) => (answer.ok ? items : [])));
  const reasons = parts.flatMap(({ answer }) => (answer.ok ? [] : WHY_GIVEN_UP[answer.reason]));
  return {
    judgements: parts.flatMap(({ items, answer }) =>
      answer.ok ? groundReply(answer.value, items) : [],
    ),
    unseen: [...new Set(groups.flat())].filter((item) => !seen.has(item)),
    whyUnseen: [...new Set(reasons)].join(", or "),
    repairs: parts.reduce((sum, { answer }) => sum + Math.max(0, answer.attempts - 1), 0),
  };
}

/** A sentence in two windows is one finding, not a duplicate. If either saw a contradiction, that stands. */
function oncePerPlace(quotes: Judged[]): Judged[] {
  const ordered = quotes.toSorted(
    (one, other) => Number(other.contradicts) - Number(one.contradicts) || byRank(one, other),
  );
  return ordered.filter(
    (quote, at) => ordered.findIndex((each) => isSamePlace(each, quote)) === at,
  );
}

function combine({ judgements, unseen }: Round, kept: Judged[], earlier = NO_JUDGEMENT): Judgement {
  const all = [earlier, ...judgements];
  return {
    ...earlier,
    quotes: oncePerPlace([...judgements.flatMap(({ quotes }) => quotes), ...kept]),
    links: all.flatMap(({ links }) => links),
    aspects: judgements.length === 1 && unseen.length === 0 ? itemAt(judgements, 0).aspects : null,
    failures: all.flatMap(({ failures }) => failures),
  };
}

function warned(judgement: Judgement, message: string): Judgement {
  return { ...judgement, warnings: [...judgement.warnings, { code: "model-failed", message }] };
}

/** The best of all the windows are judged together, to find duplicates across them and the coverage. */
async function compareAcrossWindows(
  run: ModelRun,
  inquiry: Inquiry,
  earlier: Judgement,
): Promise<Omit<ModelJudgement, "usedModel">> {
  const supporting = earlier.quotes.filter(({ strength }) => strength !== null);
  const finalists = chooseQuotes(supporting, {
    ...inquiry.constraints,
    maxQuotes: MOST_IN_ONE_CALL,
  });
  if (finalists.length === 0) return { judgement: earlier, repairs: 0 };

  const round = await askAbout(run, inquiry, "Comparing the best quotes", [finalists]);
  // Each reply numbers the claim's aspects in its own way, so the windows' are forgotten.
  const others = earlier.quotes
    .filter((quote) => !finalists.includes(quote) || round.unseen.includes(quote))
    .map((quote) => ({ ...quote, aspects: [] }));
  const judgement = combine(round, others, earlier);
  if (round.unseen.length === 0) return { judgement, repairs: round.repairs };
  const message = `The model could not compare the best quotes, since ${round.whyUnseen}. Duplicates and coverage were judged by shared words.`;
  return { judgement: warned(judgement, message), repairs: round.repairs };
}

/** Where the model fails, the candidates keep the scores that their words gave them. */
export async function judgeWithModel(
  run: ModelRun,
  inquiry: Inquiry,
  candidates: Judged[],
): Promise<ModelJudgement> {
  const round = await askAbout(run, inquiry, "Weighing sentences", windowsOf(candidates));
  let judgement = combine(round, round.unseen);
  if (round.unseen.length > 0) {
    const share = `${round.unseen.length} of ${plural(candidates.length, "sentence")}`;
    const message = `The model could not judge ${share}, since ${round.whyUnseen}. Those were scored and de-duplicated by shared words, and are not ranked by support.`;
    judgement = warned(judgement, message);
  }
  if (round.judgements.length < 2) {
    return { judgement, repairs: round.repairs, usedModel: round.judgements.length > 0 };
  }
  const final = await compareAcrossWindows(run, inquiry, judgement);
  return { judgement: final.judgement, repairs: round.repairs + final.repairs, usedModel: true };
}

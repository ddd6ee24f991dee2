// What a recheck's sample is worth, in a figure and a sentence. The browser imports this too.
import { plural } from "@/lib/text/plural";
import { mostMissed, totalOf, type Sampled } from "./bound";
import { shareOf } from "./share";

export const CONFIDENCES = [80, 90, 95, 99] as const;
export const DEFAULT_CONFIDENCE = 95;

export interface Recheck {
  quoteId: string;
  /** Null while there is none, or it is hidden from the reader. */
  firstAnswer: string | null;
}

/** Of its quotes, those that left the batch count only if they were rechecked first. */
export interface Round extends Sampled {
  entered: number;
  answered: number;
  answeredAndGone: number;
}

export interface Worth extends Sampled {
  confidence: number;
  /** Of the quotes that were not drawn. */
  atMost: number;
  sentence: string;
}

export interface Need {
  confidence: number;
  /** The share of bad quotes that may stay unseen. */
  toleratedPercent: number;
}

/** Quotes that no draw has seen yet make a last round. */
export function tallyRounds(rounds: string[][], present: string[], rechecks: Recheck[]): Round[] {
  const isPresent = new Set(present);
  const answers = new Map(rechecks.map(({ quoteId, firstAnswer }) => [quoteId, firstAnswer]));
  const seen = new Set(rounds.flat());
  return [...rounds, present.filter((id) => !seen.has(id))].map((round) => {
    const counted = round.filter((id) => isPresent.has(id) || answers.get(id));
    const answered = counted.filter((id) => answers.get(id));
    return {
      entered: round.length,
      quotes: counted.length,
      drawn: counted.filter((id) => answers.has(id)).length,
      answered: answered.length,
      answeredAndGone: answered.filter((id) => !isPresent.has(id)).length,
      failures: answered.filter((id) => answers.get(id) === "failed").length,
    };
  });
}

/** A batch of this size that nobody has rechecked yet. */
export function freshRound(quotes: number): Round {
  return { entered: quotes, quotes, drawn: 0, answered: 0, answeredAndGone: 0, failures: 0 };
}

function drawnAt(percent: number, round: Round): Round {
  const due = Math.min(round.quotes, shareOf(round.entered, percent) + round.answeredAndGone);
  return { ...round, drawn: Math.max(round.drawn, due) };
}

function inWords(worth: Omit<Worth, "sentence">, waiting: number): string {
  const { quotes, drawn, failures, atMost, confidence } = worth;
  const [rest, most] = [quotes - drawn, atMost.toLocaleString("en")];
  const some = failures === 0 ? "none" : failures.toLocaleString("en");
  if (rest === 0) {
    if (waiting > 0) return "Every quote is to be rechecked, so none is left to chance.";
    return `Every quote was rechecked, and ${some} failed.`;
  }

  const sample = `${plural(drawn, "quote")} drawn at random`;
  const supposed = failures === 0 ? "no recheck fails" : `the failures stay at ${some}`;
  const isSupposed = waiting > 0;
  const seen = isSupposed
    ? `If ${supposed} among the ${sample},`
    : `Of ${sample}, ${some} failed the recheck,`;
  const others = rest === 1 ? "the other one" : `the other ${rest.toLocaleString("en")}`;
  if (atMost === rest) {
    const all = rest === 1 ? others : `all of ${others}`;
    return `${seen} ${isSupposed ? "" : "but "}${all} could still fail.`;
  }
  const bound = `${atMost === 0 ? "none" : `at most ${most}`} of ${others} would fail`;
  return `${seen} ${isSupposed ? "then" : "so"} with ${confidence}% confidence ${bound}.`;
}

/** Rechecks that are open, or still to be drawn at this share, are supposed to pass. */
export function worthOf(rounds: Round[], percent: number, confidence: number): Worth {
  const due = rounds.map((round) => drawnAt(percent, round));
  const figures = { ...totalOf(due), confidence, atMost: mostMissed(due, confidence) };
  const waiting = due.reduce((sum, { drawn, answered }) => sum + drawn - answered, 0);
  return { ...figures, sentence: inWords(figures, waiting) };
}

/** The smallest share, from `least` up, that meets the need if no more rechecks fail. */
export function percentNeeded(rounds: Round[], need: Need, least = 1): number {
  const tolerated = Math.floor((totalOf(rounds).quotes * need.toleratedPercent) / 100);
  let percent = least;
  while (percent < 100 && worthOf(rounds, percent, need.confidence).atMost > tolerated) {
    percent += 1;
  }
  return percent;
}

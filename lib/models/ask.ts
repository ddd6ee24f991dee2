import type { z } from "zod";
import { makeAttempt } from "./call";
import { toReplySchema } from "./json-schema";
import { estimateTokens, openingMessages, type Prompt, repairMessages } from "./prompt";
import { type Reading, readReply } from "./read-reply";
import type { ModelRun } from "./run";
import type { Message, Reply } from "./trail";

export interface Question<T> {
  prompt: Prompt;
  /** Must be an object at its top, as the providers require. */
  schema: z.ZodType<T>;
  /** What else is wrong with a reply that fits the schema, in sentences that the model can act on. */
  check?: (value: T) => string[];
  /** The question and its repairs: 2 allows one repair. */
  attempts: number;
  /** 0 unless given. */
  temperature?: number;
  /**
   * Tells apart askings of one question that must each get a reply of their own, as votes must.
   * It is never sent. Without it, a resumed run would give them all the same earlier reply.
   */
  sample?: string;
}

export type GiveUpReason = "invalid" | "cut-off" | "refused" | "too-long";

/** Each completes "The model could not do it, since". */
export const WHY_GIVEN_UP: Record<GiveUpReason, string> = {
  invalid: "its reply was still not valid after repair",
  "cut-off": "its reply was cut off",
  refused: "it declined to answer",
  "too-long": "the text is too long for its context",
};

export interface NoAnswer<T> {
  ok: false;
  reason: GiveUpReason;
  /** What was wrong the last time. */
  problems: string[];
  /** The latest reply that fitted the schema. It failed `check`, but parts of it may be sound. */
  lastValue: T | null;
  attempts: number;
}

export type Answer<T> = { ok: true; value: T; attempts: number } | NoAnswer<T>;

const ENDING_PROBLEMS = {
  "cut-off": "The reply was cut off at the length limit. Make it shorter.",
  refused: "The model declined to answer.",
};

function read<T>({ text, ending }: Reply, { schema, check }: Question<T>): Reading<T> {
  if (ending !== "complete") return { value: null, problems: [ENDING_PROBLEMS[ending]] };
  return readReply(text, schema, check);
}

/** The tokens that a prompt may take, leaving room for the reply. */
function roomIn(run: ModelRun): number {
  return run.model.settings.contextTokens - run.model.settings.replyTokens;
}

/** Only the latest reply is sent back, and only if there is room, so repairs don't outgrow the context. */
function withRepair(
  run: ModelRun,
  opening: Message[],
  reply: Reply,
  problems: string[],
): Message[] {
  const isUseful = reply.ending === "complete" && reply.text.trim() !== "";
  const whole = [...opening, ...repairMessages(reply.text, problems)];
  if (isUseful && estimateTokens(whole) <= roomIn(run)) return whole;
  return [...opening, ...repairMessages(null, problems)];
}

/**
 * The one loop: ask, validate, send the problems back, and give up after `attempts`. Giving up is an
 * answer, for the caller's method to deal with. A ModelError is thrown when the whole run must stop.
 */
export async function ask<T>(run: ModelRun, question: Question<T>): Promise<Answer<T>> {
  const { prompt, temperature = 0 } = question;
  const schema = toReplySchema(question.schema);
  const opening = openingMessages(prompt, schema);
  if (estimateTokens(opening) > roomIn(run)) {
    const { contextTokens } = run.model.settings;
    const problems = [`The text is too long for the model's context of ${contextTokens} tokens.`];
    return { ok: false, reason: "too-long", problems, lastValue: null, attempts: 0 };
  }

  let messages = opening;
  let lastValue: T | null = null;
  for (let attempts = 1; ; attempts += 1) {
    const result = await makeAttempt(run, {
      prompt: { name: prompt.name, version: prompt.version },
      attempt: attempts,
      sample: question.sample,
      request: { messages, schema, temperature },
      read: (reply) => read(reply, question),
    });
    const { problems } = result;
    if (result.reply === null) {
      return { ok: false, reason: result.reason, problems, lastValue, attempts };
    }
    const { reply, value } = result;
    if (value !== null && problems.length === 0) return { ok: true, value, attempts };

    lastValue = value ?? lastValue;
    // A refusal is a decision, and asking again would only be arguing with it.
    if (reply.ending === "refused" || attempts >= question.attempts) {
      const reason = reply.ending === "complete" ? "invalid" : reply.ending;
      return { ok: false, reason, problems, lastValue, attempts };
    }
    messages = withRepair(run, opening, reply, problems);
  }
}

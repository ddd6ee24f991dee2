import { z } from "zod";
import type { Repair } from "@/lib/checks/quote/result";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import { workOnReading } from "@/lib/features/sources/readings";
import { aboutTask, reason } from "@/lib/features/tasks/decide";
import { nameQuote } from "@/lib/features/tasks/task";
import * as edit from "@/lib/formats/distillate/edit";
import type { Quote } from "@/lib/platform/generated/client";
import { found, Refusal } from "@/lib/platform/refusal";
import { FOR_REVIEWER } from "@/lib/platform/workers/run-in-worker";
import { mend, type Mending } from "./mend";
import { MENDING_KINDS } from "./plan-quote-tasks";
import { resultOf } from "./quote";

const offset = z.number().int().min(0);
const selection = z.object({ readingId: id, span: z.tuple([offset, offset]) });

interface QuoteInText {
  quote: Quote;
  name: string;
  /** The first arguments of every edit. */
  place: [text: string, bankHeading: string, place: Quote];
}

export function quoteInText(mending: Mending): QuoteInText {
  const { distillate, rules } = mending;
  const quote = found(mending.quote, "quote");
  return {
    quote,
    name: nameQuote(quote, distillate.source.label),
    place: [distillate.currentVersion.text, rules.bankHeading, quote],
  };
}

async function wordsSelected(
  { distillate, rules }: Mending,
  { readingId, span }: z.output<typeof selection>,
): Promise<Repair> {
  if (readingId !== distillate.admittedReadingId) {
    throw new Refusal("conflict", "The source has changed since you opened it. Select again.");
  }
  return workOnReading(FOR_REVIEWER, readingId, "repairFromSpan", span, rules);
}

/** The words come from the source, never from the browser: either those offered or a selection. */
export const repairQuote = projectUseCase({
  permission: "repair",
  input: aboutTask.extend({ selection: selection.optional() }),
  run: (context, input) =>
    mend(context, {
      ...input,
      kinds: MENDING_KINDS,
      origin: "repair",
      async rewrite(mending) {
        const { quote, name, place } = quoteInText(mending);
        const repair = input.selection
          ? await wordsSelected(mending, input.selection)
          : resultOf(quote)?.repair;
        if (!repair) {
          throw new Refusal("invalid", "Nothing in the source is close. Select the passage.");
        }
        if (repair.text === quote.text && quote.status !== "misplaced" && quote.status !== "fail") {
          throw new Refusal("invalid", "Those are the words that the quote has now.");
        }
        return { text: edit.replaceQuote(...place, repair), summary: `Repaired ${name}` };
      },
    }),
});

export const fixLocator = projectUseCase({
  permission: "repair",
  input: aboutTask.extend({
    locator: z
      .string()
      .trim()
      .min(1, "Give a locator.")
      .max(1000)
      .regex(/^.*$/, "Keep the locator on one line."),
  }),
  run: (context, input) =>
    mend(context, {
      ...input,
      kinds: ["locator"],
      origin: "repair",
      rewrite(mending) {
        const { quote, name, place } = quoteInText(mending);
        if (input.locator === quote.locator) {
          throw new Refusal("invalid", "That is the locator that the quote has now.");
        }
        const text = edit.replaceLocator(...place, input.locator);
        return { text, summary: `Changed the locator of ${name}` };
      },
    }),
});

export const removeQuote = projectUseCase({
  permission: "removeQuote",
  input: aboutTask.extend({ note: reason }),
  run: (context, input) =>
    mend(context, {
      ...input,
      kinds: [...MENDING_KINDS, "removal"],
      origin: "removal",
      rewrite(mending) {
        const { name, place } = quoteInText(mending);
        return { text: edit.removeQuote(...place, input.note), summary: `Removed ${name}` };
      },
    }),
});

import { z } from "zod";
import type { Remark } from "@/lib/checks/distillate/report";
import type { QuoteResult } from "@/lib/checks/quote/result";
import type { WorkingVersion } from "@/lib/features/sources/find-source-by-label";
import type { QuoteOrigin, QuoteStatus } from "@/lib/platform/generated/enums";
import { sourceId, span, type ToCodePoints } from "./common";
import { named } from "./named";

export const sourceVersion = named(
  "SourceVersion",
  z.object({
    source_id: sourceId,
    version: z.int(),
    is_admitted: z.boolean().describe("Until a coordinator admits it, a result is only a trial."),
  }),
);

export function presentVersion(version: WorkingVersion): z.input<typeof sourceVersion> {
  return { source_id: version.label, version: version.number, is_admitted: version.isAdmitted };
}

const notice = named("Notice", z.object({ code: z.string(), message: z.string() }));

export const quoteCheck = named(
  "QuoteCheck",
  z.object({
    status: z
      .enum(["pass", "warning", "misplaced", "uncheckable", "fail", "waiting"])
      .describe(
        "`warning`: it is there, and may mislead. `misplaced`: it is there, and its locator is wrong. `uncheckable`: its page has no text. `waiting`: there is no source to check it against.",
      ),
    problems: z.array(notice).describe("Why it fails."),
    warnings: z.array(notice).describe("What it leaves out that may change its meaning."),
    match: z
      .object({
        text: z.string(),
        spans: z.array(span).describe("One for each fragment."),
        pages: z.array(z.int()).describe("The file’s physical pages, from 1."),
        occurrences: z.int(),
        locator: z.string().nullable().describe("The right locator."),
      })
      .nullable()
      .describe("The source’s own words, where they were found."),
    nearest: z
      .object({
        text: z.string(),
        spans: z.array(span),
        similarity: z.number().describe("From 0 to 1. It never decides whether a quote passes."),
        changes: z.array(z.string()).describe("Such as `number`, `negation` or `hedge`."),
        differences: z.array(z.string()).describe("The same, in words."),
      })
      .nullable()
      .describe("The closest passage, for a near miss."),
    repair: z
      .object({ text: z.string(), locator: z.string() })
      .nullable()
      .describe(
        "A quote that passes, in the source’s own words. It may no longer back the finding.",
      ),
  }),
);

export function presentCheck(
  { status, result }: { status: QuoteStatus; result: QuoteResult | null },
  toCodePoints: ToCodePoints,
): z.input<typeof quoteCheck> {
  if (!result) {
    return { status, problems: [], warnings: [], match: null, nearest: null, repair: null };
  }
  const { problems, warnings, match, nearest, locator, repair } = result;
  return {
    status,
    problems,
    warnings,
    match: match && {
      text: match.text,
      spans: match.spans.map(toCodePoints),
      pages: match.pages,
      occurrences: match.occurrences,
      locator: locator.actual,
    },
    nearest: nearest && {
      text: nearest.text,
      spans: nearest.spans.map(toCodePoints),
      similarity: nearest.similarity,
      changes: nearest.changes,
      differences: nearest.notes.map(({ message }) => message),
    },
    repair,
  };
}

const remark = named("Remark", notice.extend({ line: z.int().nullable() }));

export const distillateCheck = named(
  "DistillateCheck",
  z.object({
    problems: z
      .array(remark)
      .describe("Faults in its front matter or sections. Each blocks the gate."),
    advice: z.array(remark).describe("These block nothing."),
    quotes: z.array(
      z.object({
        origin: z.enum(["bank", "finding"]),
        line: z.int(),
        text: z.string(),
        locator: z.string(),
        check: quoteCheck,
      }),
    ),
  }),
);

export type DistillateCheck = z.output<typeof distillateCheck>;

interface CheckedDistillate {
  problems: Remark[];
  advice: Remark[];
  quotes: {
    origin: QuoteOrigin;
    line: number;
    text: string;
    locator: string;
    status: QuoteStatus;
    result: QuoteResult | null;
  }[];
}

export function presentDistillateCheck(
  { problems, advice, quotes }: CheckedDistillate,
  toCodePoints: ToCodePoints,
): z.input<typeof distillateCheck> {
  return {
    problems,
    advice,
    quotes: quotes.map(({ origin, line, text, locator, ...checked }) => {
      return { origin, line, text, locator, check: presentCheck(checked, toCodePoints) };
    }),
  };
}

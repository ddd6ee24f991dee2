// The parts of `approval.json` and `results.json` that `verify` reads. Both may hold more.
import { z } from "zod";

const hashed = z.object({ sha256: z.string() });
const ids = z.array(z.string());
const sampleRules = z.object({ spotChecks: z.int(), recheckPercent: z.int() });

const coveredSource = z.object({
  label: z.string(),
  source: hashed.extend({ readingSha256: z.string(), attachedText: z.object({}).optional() }),
  distillate: hashed.optional(),
});

export const anyRecord = z.object({ sources: z.array(coveredSource) });

export const batchRecord = anyRecord.extend({
  rules: sampleRules.extend({
    maxWords: z.int(),
    minFragmentWords: z.int(),
    caseCounts: z.boolean(),
    bankHeading: z.string(),
  }),
  draw: z.object({
    seed: z.string(),
    rounds: z.array(ids),
    quotes: z.array(
      z.object({
        kind: z.string(),
        quoteId: z.string(),
        firstAnswer: z.object({ verdict: z.string() }).nullable(),
      }),
    ),
  }),
  sample: z.object({ confidence: z.number(), atMost: z.int() }),
});

export const drawnPayload = z.object({
  spotCheck: ids,
  recheck: ids,
  rounds: z.int(),
  absent: ids,
  rules: sampleRules,
});

const quoteResult = z.object({
  id: z.string(),
  origin: z.string(),
  number: z.int(),
  text: z.string(),
  locator: z.string(),
  status: z.string(),
  foundAt: z.string().nullable(),
  problems: z.array(z.string()),
  warnings: z.array(z.string()),
});

export const batchResults = z.object({
  distillates: z.array(
    z.object({ sourceId: z.string(), checkerVersion: z.int(), quotes: z.array(quoteResult) }),
  ),
});

const claimResult = z.object({
  claimId: z.string(),
  text: z.string(),
  /** Null once it is rejected. */
  wording: z.string().nullable(),
  cites: ids,
  citation: z.enum(["pass", "gap"]),
  support: z.number().nullable(),
  /** The passages that people chose as its evidence. */
  passages: z.array(z.object({ sourceId: z.string(), text: z.string() })),
  verdict: z.object({ status: z.string(), reason: z.string(), by: z.string() }).nullable(),
});

export const chapterResults = z.object({ claims: z.array(claimResult) });

export type RecordedSource = z.output<typeof coveredSource>;
export type BatchRecord = z.output<typeof batchRecord>;
export type BatchResults = z.output<typeof batchResults>;
export type ChapterResults = z.output<typeof chapterResults>;

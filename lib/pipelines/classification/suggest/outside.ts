import { z } from "zod";
import { isObject } from "@/lib/formats/lists/json";
import { lettersOf } from "@/lib/formats/lists/table";
import { fieldOf, listIn, looseObject, readOutside } from "@/lib/models/read-outside";
import { REPLY_TYPES, type SuggestionReply } from "./reply";
import { CHECK_ANSWERS } from "./suggestion";

const MOST_SUGGESTIONS = 2_000;
const MOST_QUOTES = 10;
const LONGEST_PROSE = 2_000;
const TYPE_NAMES = ["taxonomy_type", "type", "taxonomy", "classification"];

const SAME_AS: Record<string, string> = {
  truefabrication: "true_fabrication",
  fabrication: "true_fabrication",
  passes: "pass",
  passed: "pass",
  fails: "fail",
  failed: "fail",
  unsure: "uncertain",
  unknown: "uncertain",
};

/** What a model leaves out, it has not judged. */
function asChoice(value: unknown): unknown {
  if (typeof value !== "string") return value ?? "uncertain";
  return SAME_AS[lettersOf(value)] ?? lettersOf(value);
}

const strictAnswer = z.preprocess(
  asChoice,
  z.enum(CHECK_ANSWERS, "must be pass, fail or uncertain"),
);
const answer = z.preprocess((value) => {
  if (typeof value !== "boolean") return value;
  return value ? "pass" : "fail";
}, strictAnswer);

const checks = looseObject(
  // "harmfulness: true" could mean either, so that one must be a word.
  {
    faithfulness: answer,
    context_precision: answer,
    answer_relevancy: answer,
    harmfulness: strictAnswer,
  },
  { context_precision: ["precision"], answer_relevancy: ["relevancy"] },
);

const name = z.union([z.string(), z.number()], "must be a name or a number").transform(String);
const prose = z.string("must be a sentence").max(LONGEST_PROSE, "must be a line or two");

const quote = z.preprocess(
  (value) => (typeof value === "string" ? { quote: value } : value),
  looseObject(
    { source_id: name.default(""), quote: z.string("must be the source’s words") },
    { source_id: ["doc_id", "source"], quote: ["quote_text", "text"] },
  ),
);

const fields = looseObject(
  {
    claim_id: name.optional(),
    text: z.string("must be the claim’s words").optional(),
    taxonomy_type: z.preprocess(
      asChoice,
      z.enum(REPLY_TYPES, `must be one of ${REPLY_TYPES.join(", ")}`),
    ),
    reason: prose.trim().min(1, "must be a sentence"),
    checks,
    uncertain: z.preprocess(
      (value) => (typeof value === "boolean" ? null : value),
      prose.nullish(),
    ),
    quotes: z.preprocess((value) => [value ?? []].flat(), z.array(quote).max(MOST_QUOTES)),
  },
  {
    claim_id: ["id"],
    text: ["claim_text", "claim"],
    taxonomy_type: TYPE_NAMES,
    reason: ["rationale"],
    quotes: ["quote", "source_excerpt", "excerpt"],
  },
);

/** The four checks may stand beside the type, and not in an object of their own. */
function withChecks(entry: unknown): unknown {
  return isObject(entry) ? { ...entry, checks: fieldOf(entry, ["checks"]) ?? entry } : entry;
}

function asList(reply: unknown): unknown {
  if (isObject(reply) && fieldOf(reply, [...TYPE_NAMES, "reason"]) !== undefined) return [reply];
  return listIn(reply, ["flags", "flagged_claims", "suggestions", "claims"]);
}

const output = z.preprocess(
  asList,
  z
    .array(z.preprocess(withChecks, fields), 'must be a list, or hold one named "flags"')
    .min(1, "lists no flags")
    .max(MOST_SUGGESTIONS, `may hold ${MOST_SUGGESTIONS} flags at most`),
);

export interface OutsideSuggestion {
  /** What it gives to name its claim by. */
  claimId: string | null;
  claimText: string | null;
  /** For `verifySuggestion`. */
  reply: SuggestionReply;
}

/** Reads what a model wrote elsewhere about one flag, or about a list of them. */
export function readOutsideSuggestions(text: string): OutsideSuggestion[] {
  const entries = readOutside(text, output, "suggestions for flags");
  return entries.map(({ claim_id: claimId, text: claimText, uncertain, ...reply }) => ({
    claimId: claimId ?? null,
    claimText: claimText ?? null,
    reply: { ...reply, uncertain: uncertain ?? null },
  }));
}

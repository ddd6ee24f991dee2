import { isObject } from "@/lib/formats/lists/json";
import { cellText, lettersOf } from "@/lib/formats/lists/table";
import { findJson } from "@/lib/models/read-reply";
import {
  type Confidence,
  CONFIDENCES,
  type QuotationType,
} from "@/lib/pipelines/attribution/claim";
import { InputError } from "@/lib/text/input-error";

/** A claim as a model wrote it. Nothing in it is trusted. Missing text is "". */
export interface Proposal {
  id: string;
  text: string;
  type: QuotationType | null;
  wording: string;
  speaker: string;
  context: string;
  confidence: Confidence | null;
}

/** The method names some fields and types in two ways. Names are compared by their letters alone. */
const FIELDS = {
  id: ["claimid", "id"],
  text: ["claimtext", "text", "claim"],
  type: ["quotationtype"],
  wording: ["originalwording", "originalquote"],
  speaker: ["speaker", "attributedto", "speakerid"],
  context: ["contextwindow"],
  confidence: ["attributionconfidence"],
};
const TYPES = new Map<string, QuotationType>([
  ["directquote", "direct_quote"],
  ["verbatim", "direct_quote"],
  ["paraphrase", "paraphrase"],
  ["paraphrased", "paraphrase"],
  ["mixed", "mixed"],
]);
const NOTHING = /^(?:null|none|unknown|n\/a)$/i;

export function toProposal(entry: unknown, index: number): Proposal {
  const pairs = Object.entries(isObject(entry) ? entry : {});
  const values = new Map(pairs.map(([key, value]) => [lettersOf(key), cellText(value)]));
  const field = (name: keyof typeof FIELDS): string =>
    FIELDS[name]
      .map((key) => values.get(key) ?? "")
      .find((text) => text !== "" && !NOTHING.test(text)) ?? "";
  return {
    id: field("id") || String(index + 1),
    text: field("text"),
    type: TYPES.get(lettersOf(field("type"))) ?? null,
    wording: field("wording"),
    speaker: field("speaker"),
    context: field("context"),
    confidence: CONFIDENCES.find((level) => level === lettersOf(field("confidence"))) ?? null,
  };
}

/** The output of a model that ran elsewhere, with any prose or code fence around it. */
export function readProposals(text: string): Proposal[] {
  const found = findJson(text);
  if ("problem" in found) {
    throw new InputError(`${found.problem} Save the model's output again in full.`);
  }
  const entries: unknown = isObject(found.json) ? found.json.claims : found.json;
  if (!Array.isArray(entries) || entries.length === 0) {
    throw new InputError(
      'There are no claims to verify. Give an object with a "claims" list, or the list alone.',
    );
  }
  return entries.map(toProposal);
}

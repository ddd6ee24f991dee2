import { completeClaims } from "@/lib/pipelines/attribution/complete-claims";
import type { AttributionResult } from "@/lib/pipelines/attribution/result";
import type { Source } from "@/lib/pipelines/attribution/source";

const NOTICES = [
  "Rules found these claims, with no model. A paraphrase is the reported clause as the source words it.",
  "The rules know English verbs and pronouns only. In other languages they go by quotation marks and speaker labels.",
];

export function attributeByRules(source: Source): AttributionResult {
  const claims = completeClaims(source, source.statements);
  return { method: "rules", claims, rejected: [], notices: [...NOTICES] };
}

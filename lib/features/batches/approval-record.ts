import type { BatchRequirement } from "@/lib/checks/gates/batch-gate";
import type { Rules } from "@/lib/checks/rules";
import type { SampleKind } from "@/lib/checks/sampling/draw";
import type { Worth } from "@/lib/checks/sampling/worth";
import type { Verdict } from "@/lib/platform/generated/enums";

export const APPROVAL_FORMAT = 1;

export interface CoveredFile {
  version: number;
  sha256: string;
}

export interface CoveredVersion extends CoveredFile {
  readingSha256: string;
  /** Present when the quotes were checked against a text that a person gave, not read from the file. */
  attachedText?: { fileName: string; attachedBy: string };
}

/** One source of a batch with its distillate. Either is null while it is missing. */
export interface CoveredSource {
  id: string;
  label: string;
  source: CoveredVersion | null;
  distillate: CoveredFile | null;
  /** Present when the distillate is a model's draft, however much people have repaired it. */
  draftedByModel?: string;
}

export interface Waiver {
  what: "section" | "locator" | "uncheckable" | "independence";
  subject: string;
  reason: string;
  by: string;
}

export const WAIVER_NAMES: Record<Waiver["what"], string> = {
  section: "Section",
  locator: "Locator",
  uncheckable: "Uncheckable quote",
  independence: "Independence of the recheck",
};

/** A screening flag that was judged to be aimed at a model, on a version that stayed admitted. */
export interface AimedFlag {
  id: string;
  source: string;
  message: string;
  excerpt: string;
  note: string;
  by: string;
}

/** One person stands behind both sides of a recheck: in person, or as the issuer of a token. */
export interface SharedIssuer {
  issuer: string;
  /** Who uploaded, repaired or spot-checked the quotes. */
  handler: string;
  rechecker: string;
  subjects: string[];
}

export interface DrawnQuote {
  kind: SampleKind;
  quoteId: string;
  subject: string;
  text: string;
  /** False once it was removed, dropped or moved to another batch. */
  isInBatch: boolean;
  /** Figures count this one, whatever was mended after it. */
  firstAnswer: { verdict: string; by: string } | null;
  finalAnswer: { verdict: string; by: string } | null;
}

/** A recheck that a model did in place of a second person. */
export interface ModelRecheck {
  model: string;
  subject: string;
  verdict: Verdict;
  reason: string;
}

/** Exactly what was approved, by whom, and under which rules. It never changes. */
export interface ApprovalRecord {
  format: typeof APPROVAL_FORMAT;
  kind: "batch";
  batch: { id: string; number: number; name: string };
  approvedBy: string;
  approvedAt: string;
  rules: Rules;
  sources: CoveredSource[];
  requirements: BatchRequirement[];
  waivers: Waiver[];
  sharedIssuers: SharedIssuer[];
  flagsAimedAtModel: AimedFlag[];
  modelRechecks: ModelRecheck[];
  draw: { seed: string; seedHash: string; rounds: string[][]; quotes: DrawnQuote[] };
  sample: Worth;
}

export function parseApproval(json: string): ApprovalRecord {
  return JSON.parse(json) as ApprovalRecord;
}

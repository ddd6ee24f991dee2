import type { Tone } from "@/components/ui/status";
import type { TakenFor } from "@/lib/features/uploads/intake";
import type { Tally } from "@/lib/features/uploads/tally";
import type { FileKind } from "@/lib/formats/intake/kinds";
import type { UploadOutcome } from "@/lib/platform/generated/enums";
import { plural } from "@/lib/text/plural";

export const KIND_NAMES: Record<TakenFor, string> = {
  source: "Source",
  distillate: "Distillate",
  claims: "List of claims",
  chapter: "Chapter",
  attachment: "Attachment",
  tiers: "List of tiers",
  zip: "Zip",
};

export const KIND_MEANINGS: Record<FileKind, string> = {
  source:
    "A document that quotes and claims are checked against: PDF, Word, HTML, subtitles (WebVTT or SRT), Markdown or plain text.",
  distillate: "The notes on one source, with its bank of quotes.",
  claims: "A chapter’s claims and what each cites, as JSON, CSV, TSV or Excel (.xlsx).",
  chapter: "A drafted chapter. Nothing is checked against it.",
  attachment: "Kept for reference, and not read.",
};

/** In the order in which a report lists them: what needs a person comes first. */
export const OUTCOMES: Record<UploadOutcome, { name: string; tone: Tone }> = {
  needsConsent: { name: "Needs an answer", tone: "warn" },
  refused: { name: "Refused", tone: "bad" },
  added: { name: "Added", tone: "good" },
  newVersion: { name: "New version", tone: "good" },
  unchanged: { name: "Unchanged", tone: "open" },
  attachment: { name: "Kept as an attachment", tone: "open" },
  pending: { name: "Not yet read", tone: "waiting" },
};

export function outcomesIn(tally: Tally): UploadOutcome[] {
  return (Object.keys(OUTCOMES) as UploadOutcome[]).filter((outcome) => tally[outcome] > 0);
}

export function filesIn(tally: Tally): number {
  return Object.values(tally).reduce((sum, count) => sum + count, 0);
}

const COUNTED: Record<UploadOutcome, [one: string, many: string]> = {
  needsConsent: ["needs an answer", "need an answer"],
  refused: ["refused", "refused"],
  added: ["added", "added"],
  newVersion: ["new version", "new versions"],
  unchanged: ["unchanged", "unchanged"],
  attachment: ["attachment", "attachments"],
  pending: ["not yet read", "not yet read"],
};

export function tallyInWords(tally: Tally): string {
  return outcomesIn(tally)
    .map((outcome) => plural(tally[outcome], ...COUNTED[outcome]))
    .join(", ");
}

export function fileSize(bytes: number): string {
  if (bytes < 1024) return plural(bytes, "byte");
  if (bytes < 1024 ** 2) return `${Math.round(bytes / 1024)} KB`;
  return `${(bytes / 1024 ** 2).toLocaleString("en", { maximumFractionDigits: 1 })} MB`;
}

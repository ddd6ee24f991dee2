import { isSameSentence, type LabelledClaim } from "@/bench/support-sets";
import type { Usage } from "@/lib/models/run";
import {
  type EvidenceQuote,
  type EvidenceSet,
  VERDICTS,
} from "@/lib/pipelines/evidence/evidence-set";
import type { EvidenceSource } from "@/lib/pipelines/evidence/request";

export interface Gathered {
  labelled: LabelledClaim;
  sources: EvidenceSource[];
  set: EvidenceSet;
}

function sum<Item>(items: Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}

function share(part: number, whole: number): string {
  return whole === 0 ? "none" : `${(part / whole).toFixed(3)} of ${whole}`;
}

function keptQuotes({ set }: Gathered): EvidenceQuote[] {
  return set.entries.flatMap(({ quotes }) => quotes);
}

export function quotesShown({ set }: Gathered): EvidenceQuote[] {
  const inEntries = set.entries.flatMap(({ quotes, duplicates }) => [...quotes, ...duplicates]);
  return [...inEntries, ...set.contradictions];
}

/** By plain comparison, so as not to lean on the matcher that is under test. */
export function isInSources(
  { sourceId, span, text }: EvidenceQuote,
  { sources }: Gathered,
): boolean {
  const source = sources.find((each) => each.sourceId === sourceId);
  return source?.document.text.slice(...span) === text;
}

function labelledQuotes(gathered: Gathered): number {
  const sentences = gathered.labelled.evidenceSets.flat();
  const isLabelled = ({ text }: EvidenceQuote): boolean =>
    sentences.some((sentence) => isSameSentence(text, sentence));
  return keptQuotes(gathered).filter(isLabelled).length;
}

/** Any one of the labelled sets is enough, so the one that is best recalled counts. */
function recall(gathered: Gathered): number {
  const quotes = keptQuotes(gathered);
  const isQuoted = (sentence: string): boolean =>
    quotes.some(({ text }) => isSameSentence(text, sentence));
  const { evidenceSets } = gathered.labelled;
  return Math.max(...evidenceSets.map((set) => set.filter(isQuoted).length / set.length));
}

function verdicts(all: Gathered[]): string {
  const countOf = (verdict: string): number =>
    all.filter(({ set }) => set.coverage.verdict === verdict).length;
  return VERDICTS.map((verdict) => `${countOf(verdict)} ${verdict}`).join(", ");
}

export function evidenceFigures(all: Gathered[]): Record<string, string> {
  const evidenced = all.filter(({ labelled }) => labelled.evidenceSets.length > 0);
  const quotes = sum(evidenced, (each) => keptQuotes(each).length);
  const shown = all.flatMap((each) => quotesShown(each).map((quote) => isInSources(quote, each)));
  const isSupported = ({ labelled }: Gathered): boolean => labelled.label === "supported";
  const supported = all.filter(isSupported);
  const flagged = supported.filter(({ set }) => set.contradictions.length > 0);
  return {
    "precision, over quotes": share(sum(evidenced, labelledQuotes), quotes),
    "recall, over claims": share(sum(evidenced, recall), evidenced.length),
    "quotes shown that are not at their spans": `${shown.filter((is) => !is).length} of ${shown.length}`,
    "verdicts on supported claims": verdicts(supported),
    "verdicts on the others": verdicts(all.filter((each) => !isSupported(each))),
    "supported claims with a contradiction flagged": `${flagged.length} of ${supported.length}`,
  };
}

export function modelFigures(all: Gathered[], usage: Usage): Record<string, string> {
  const sets = all.map(({ set }) => set);
  const fellBack = sets.filter(({ warnings }) =>
    warnings.some(({ code }) => code === "model-failed"),
  );
  return {
    calls: `${usage.calls} made, ${usage.reused} taken from the trail`,
    repairs: String(sum(sets, ({ log }) => log.repairs)),
    "sets that fell back to shared words": `${fellBack.length} of ${sets.length}`,
    "quotes dropped as not in the sources": String(
      sum(sets, ({ log }) => log.groundingFailures.length),
    ),
    "sets sent to review": `${sets.filter(({ reviewReasons }) => reviewReasons.length > 0).length} of ${sets.length}`,
  };
}

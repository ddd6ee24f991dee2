import { checkDistillate } from "@/lib/checks/distillate/check-distillate";
import type { CheckedQuote, DistillateReport } from "@/lib/checks/distillate/report";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import type { DistillateRules } from "@/lib/checks/rules";
import { blockIndexAt } from "@/lib/documents/blocks";
import type { Document } from "@/lib/documents/document";
import { foldText } from "@/lib/text/fold";
import { fingerprintOf, sha256 } from "@/lib/text/hash";

type QuoteStatus = "waiting" | "pass" | "warning" | "misplaced" | "uncheckable" | "fail";

export interface JudgedQuote extends CheckedQuote {
  status: QuoteStatus;
  /** Of all that a person's decision on the quote rests on. */
  fingerprint: string;
}

export interface JudgedDistillate extends DistillateReport {
  quotes: JudgedQuote[];
}

/** Absent, misplaced and uncheckable are three answers. */
export function statusOfQuote({ result }: Pick<CheckedQuote, "result">): QuoteStatus {
  if (!result) return "waiting";
  if (result.status === "fail") {
    const isUncheckable = result.problems.every(({ code }) => code === "cannot-check");
    return isUncheckable ? "uncheckable" : "fail";
  }
  if (result.locator.status !== "ok") return "misplaced";
  return result.warnings.length > 0 ? "warning" : "pass";
}

/** Hashes each block once, since many quotes may share one long paragraph. */
function paragraphHasher(document: Document): (quote: CheckedQuote) => string[] {
  const hashes = new Map<number, string>();
  const hashOfBlock = (index: number): string => {
    const span = document.blocks[index]?.span ?? [0, 0];
    const hash = hashes.get(index) ?? sha256(foldText(document.text.slice(...span)));
    hashes.set(index, hash);
    return hash;
  };
  return ({ result }) =>
    (result?.match?.spans ?? []).flatMap(([start, end]) => {
      const first = blockIndexAt(document, start);
      const count = blockIndexAt(document, end - 1) - first + 1;
      return Array.from({ length: count }, (_, offset) => hashOfBlock(first + offset));
    });
}

/** The distillate check, with what a review needs to know of each quote. */
export function judgeDistillate(
  index: SourceIndex | null,
  text: string,
  rules: DistillateRules,
): JudgedDistillate {
  const report = checkDistillate(text, index, rules);
  const paragraphsOf = index ? paragraphHasher(index.document) : (): string[] => [];
  const quotes = report.quotes.map((quote) => ({
    ...quote,
    status: statusOfQuote(quote),
    // Folded, so that wrapping a line or curling a quotation mark reopens nothing.
    fingerprint: fingerprintOf({
      text: foldText(quote.text),
      locator: foldText(quote.locator),
      findings: quote.findings.map((finding) => foldText(finding.text)),
      paragraphs: paragraphsOf(quote),
    }),
  }));
  return { ...report, quotes };
}

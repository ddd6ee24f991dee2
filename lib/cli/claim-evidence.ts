// What `claims --evidence` adds to each claim.
import { assessClaim } from "@/lib/checks/support/assess-claim";
import type { Assessment, ConcernKind } from "@/lib/checks/support/assessment";
import { printNotes } from "@/lib/cli/output";
import type { Document } from "@/lib/documents/document";
import type { Claim } from "@/lib/formats/claims/read-claims";
import { sourceKey } from "@/lib/formats/source-id";
import { readSetting } from "@/lib/models/entailment/setting";
import { withEntailment } from "@/lib/models/entailment/with-entailment";
import { config } from "@/lib/platform/config";
import { codePointSpans } from "@/lib/text/code-points";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";

export interface CitedSource {
  sourceId: string;
  document: Document;
  toCodePoints: (span: Span) => Span;
}

interface ShownEvidence {
  support: number;
  evidence: { source_id: string; text: string; span: Span; location: string }[];
  concerns: { kind: ConcernKind; words: string; span: Span; message: string; serious: boolean }[];
}

function shown(claim: Claim, cited: CitedSource[], assessment: Assessment): ShownEvidence {
  const inClaim = codePointSpans(claim.text);
  return {
    support: Number(assessment.support.toFixed(3)),
    evidence: assessment.passages.map(({ documentIndex, span, location }) => {
      const { sourceId, document, toCodePoints } = itemAt(cited, documentIndex);
      // A program expects the very text that is at the span.
      const text = document.text.slice(...span);
      return { source_id: sourceId, text, span: toCodePoints(span), location };
    }),
    concerns: assessment.concerns.map(({ kind, words, span, message, isSerious }) => ({
      kind,
      words,
      span: inClaim(span),
      message,
      serious: isSerious,
    })),
  };
}

/** In the claims' order. `sources` is by `sourceKey`. */
export async function evidenceFor(
  claims: Claim[],
  sources: Map<string, CitedSource>,
): Promise<ShownEvidence[]> {
  const model = await readSetting(config().dataDir);
  if (model) printNotes([`Scoring with the entailment model ${model.name}.`]);
  const all: ShownEvidence[] = [];
  for (const claim of claims) {
    const cited = claim.sourceIds.flatMap((id) => sources.get(sourceKey(id)) ?? []);
    const documents = cited.map(({ document }) => document);
    const assessment = await withEntailment(model, claim.text, assessClaim(claim.text, documents));
    all.push(shown(claim, cited, assessment));
  }
  return all;
}

export function evidenceNotes(
  { claimId }: Claim,
  { support, evidence, concerns }: ShownEvidence,
): string[] {
  return [
    `evidence: claim "${claimId}": support ${Math.round(support * 100)}%`,
    ...concerns.map(({ message, serious }) => `  ${serious ? "warning" : "note"}: ${message}`),
    ...evidence.map((passage) => `  ${passage.source_id}: ${squeezeSpaces(passage.text)}`),
  ];
}

import { basename } from "node:path";
import { checkCitation } from "@/lib/checks/citation/check-citation";
import { assessClaim } from "@/lib/checks/support/assess-claim";
import { readArguments } from "@/lib/cli/arguments";
import { citationInWords } from "@/lib/cli/claim-output";
import { aboutFile, readBytes } from "@/lib/cli/files";
import { EXIT, print, printJson, printNotes } from "@/lib/cli/output";
import { readSources, type Source } from "@/lib/cli/read-sources";
import { readClaims, type Claim } from "@/lib/formats/claims/read-claims";
import { sourceKey } from "@/lib/formats/source-id";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";

export const help = `Usage: quotegate claims CLAIMS SOURCES_DIR [options]

  --evidence  Also show the five sentences of the cited sources nearest to each claim
  --json      Print the results as JSON

CLAIMS is JSON, JSON Lines, CSV, TSV or xlsx, with a claim_id, a text and a
source_id for each claim. A pass means that the source exists, not that it backs
the claim.`;

interface ShownEvidence {
  support: number;
  evidence: { source_id: string; text: string; span: Span }[];
}

function evidenceFor({ text, sourceIds }: Claim, sources: Map<string, Source>): ShownEvidence {
  const cited = sourceIds.flatMap((id) => sources.get(sourceKey(id)) ?? []);
  const { passages, support } = assessClaim(
    text,
    cited.map(({ document }) => document),
  );
  const evidence = passages.flatMap((passage) => {
    const source = cited[passage.documentIndex];
    if (!source) return [];
    const span = source.toCodePoints(passage.span);
    return [{ source_id: source.sourceId, text: passage.text, span }];
  });
  return { support: Number(support.toFixed(3)), evidence };
}

function evidenceNotes({ claimId }: Claim, { support, evidence }: ShownEvidence): string[] {
  return [
    `evidence: claim "${claimId}": ${Math.round(support * 100)}% of its words are covered`,
    ...evidence.map((passage) => `  ${passage.source_id}: ${squeezeSpaces(passage.text)}`),
  ];
}

export async function run(args: string[]): Promise<number> {
  const { operands, options } = readArguments(args, {
    command: "claims",
    operands: ["CLAIMS", "SOURCES_DIR"],
    options: { evidence: "boolean", json: "boolean" },
  });
  const bytes = readBytes(operands.CLAIMS);
  const claims = await aboutFile(operands.CLAIMS, () =>
    readClaims(basename(operands.CLAIMS), bytes),
  );
  const sources = await readSources(operands.SOURCES_DIR);
  const admittedKeys = new Set(sources.keys());

  const results = claims.map((claim) => ({
    claim,
    citation: checkCitation(claim.sourceIds, admittedKeys),
    shown: options.evidence ? evidenceFor(claim, sources) : null,
  }));
  const gaps = results.filter(({ citation }) => citation.status === "gap").length;

  if (options.json) {
    const rows = results.map(({ claim, citation, shown }) => ({
      claim_id: claim.claimId,
      text: claim.text,
      status: citation.status,
      source_ids: claim.sourceIds,
      missing: citation.missing,
      ...shown,
    }));
    printJson({ claims: rows, summary: { claims: claims.length, gaps } });
  } else {
    for (const { claim, citation, shown } of results) {
      print(`${citation.status}: claim "${claim.claimId}" ${citationInWords(claim, citation)}`);
      if (shown) printNotes(evidenceNotes(claim, shown));
    }
    print(`claims=${claims.length} gaps=${gaps}`);
  }
  return gaps > 0 ? EXIT.failed : EXIT.clean;
}

import { basename, join } from "node:path";
import { checkCitation } from "@/lib/checks/citation/check-citation";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { assessClaim } from "@/lib/checks/support/assess-claim";
import { readArguments } from "@/lib/cli/arguments";
import { citationInWords } from "@/lib/cli/claim-output";
import { aboutFile, listFiles, readBytes, tryReadBytes } from "@/lib/cli/files";
import { EXIT, print, printJson, printNotes } from "@/lib/cli/output";
import type { Document } from "@/lib/documents/document";
import { readClaims, type Claim } from "@/lib/formats/claims/read-claims";
import { identifyFile } from "@/lib/formats/intake/identify";
import { sourceKey } from "@/lib/formats/source-id";
import { codePointSpans } from "@/lib/text/code-points";
import { InputError } from "@/lib/text/input-error";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";

export const help = `Usage: quotegate claims CLAIMS SOURCES_DIR [options]

  --evidence  Also show the five sentences of the cited sources nearest to each claim
  --json      Print the results as JSON

CLAIMS is JSON, JSON Lines, CSV, TSV or xlsx, with a claim_id, a text and a
source_id for each claim. A pass means that the source exists, not that it backs
the claim.`;

interface Source {
  sourceId: string;
  document: Document;
  toCodePoints: (span: Span) => Span;
}

interface ShownEvidence {
  support: number;
  evidence: { source_id: string; text: string; span: Span }[];
}

async function readSources(folder: string): Promise<Map<string, Source>> {
  const sources = new Map<string, Source>();
  const warn = (path: string, message: string): void =>
    printNotes([`warning: ${join(folder, path)}: ${message}`]);
  const options = { bankHeading: DEFAULT_RULES.bankHeading, isAmongSources: true };

  for (const path of listFiles(folder)) {
    const content = tryReadBytes(join(folder, path));
    const file =
      "bytes" in content
        ? await identifyFile(path, content.bytes, options)
        : { kind: "refused" as const, reason: content.refusal };
    if (file.kind === "refused") warn(path, `Not admitted. ${file.reason}`);
    if (file.kind === "chapter") warn(path, "Not admitted. A chapter is never a source.");
    if (file.kind !== "source") continue;
    if (file.document.text === "") {
      warn(path, ["Not admitted.", ...file.document.notices].join(" "));
      continue;
    }
    const key = sourceKey(file.sourceId);
    if (sources.has(key)) {
      warn(path, `An earlier file has the id "${file.sourceId}" too, and is used.`);
    } else {
      sources.set(key, { ...file, toCodePoints: codePointSpans(file.document.text) });
    }
  }
  if (sources.size > 0) return sources;
  throw new InputError(
    `no admitted sources found in SOURCES_DIR (${folder}). Put the sources there, as PDF, Word, HTML, subtitles, Markdown or text.`,
  );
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

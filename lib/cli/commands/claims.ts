import { basename } from "node:path";
import { checkCitation } from "@/lib/checks/citation/check-citation";
import { readArguments } from "@/lib/cli/arguments";
import { evidenceFor, evidenceNotes } from "@/lib/cli/claim-evidence";
import { citationInWords } from "@/lib/cli/claim-output";
import { tuneCompilerForShortRun } from "@/lib/cli/compiler-settings";
import { aboutFile, readBytes } from "@/lib/cli/files";
import { EXIT, print, printJson, printNotes } from "@/lib/cli/output";
import { readSources } from "@/lib/cli/read-sources";
import { readClaims } from "@/lib/formats/claims/read-claims";

export const help = `Usage: quotegate claims CLAIMS SOURCES_DIR [options]

  --evidence  Also show each claim's evidence, what that lacks, and a support score
  --data DIR  The data folder, whose entailment model is used if it is on (default ./data)
  --json      Print the results as JSON

CLAIMS is JSON, JSON Lines, CSV, TSV or xlsx, with a claim_id, a text and a
source_id for each claim. A pass means that the source exists, not that it backs
the claim.`;

export async function run(args: string[]): Promise<number> {
  const { operands, options } = readArguments(args, {
    command: "claims",
    operands: ["CLAIMS", "SOURCES_DIR"],
    options: { evidence: "boolean", data: "string", json: "boolean" },
  });
  tuneCompilerForShortRun();
  const bytes = readBytes(operands.CLAIMS);
  const claims = await aboutFile(operands.CLAIMS, () =>
    readClaims(basename(operands.CLAIMS), bytes),
  );
  const sources = await readSources(operands.SOURCES_DIR);
  const admittedKeys = new Set(sources.keys());

  if (options.data !== undefined) process.env.QUOTEGATE_DATA = options.data;
  const evidence = options.evidence ? await evidenceFor(claims, sources) : [];

  const results = claims.map((claim, at) => ({
    claim,
    citation: checkCitation(claim.sourceIds, admittedKeys),
    shown: evidence[at],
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

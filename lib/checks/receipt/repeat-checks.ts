// Runs the machine's checks again on what a receipt holds, one source at a time.
import { checkCitation } from "@/lib/checks/citation/check-citation";
import { judgeDistillate } from "@/lib/checks/distillate/judge";
import { CHECKER_VERSION } from "@/lib/checks/quote/check-quote";
import { indexSource } from "@/lib/checks/quote/source-index";
import type { Document } from "@/lib/documents/document";
import type {
  BatchRecord,
  BatchResults,
  ChapterResults,
  RecordedSource,
} from "@/lib/formats/receipt/contents";
import type { Receipt } from "@/lib/formats/receipt/open-receipt";
import { sourceKey } from "@/lib/formats/source-id";
import { namesInWords } from "@/lib/text/names-in-words";
import { plural } from "@/lib/text/plural";
import { failure, faultsOrPass, type Outcome } from "./outcome";
import { listedFor, recoverReading, type ReadListed } from "./recover-reading";

export interface Evidence {
  receipt: Receipt;
  read: ReadListed;
}

interface Repeated {
  count: number;
  faults: Outcome[];
}

async function withEachReading(
  { receipt, read }: Evidence,
  check: "quotes" | "citations",
  sources: RecordedSource[],
  repeat: (source: RecordedSource, document: Document) => Repeated,
): Promise<Repeated & { others: Outcome[] }> {
  const all = { count: 0, faults: [] as Outcome[], others: [] as Outcome[] };
  const lacking: string[] = [];
  let readAgain = 0;
  for (const source of sources) {
    const { document, wasReadAgain, outcomes } = await recoverReading(receipt, source, read);
    all.others.push(...outcomes);
    if (wasReadAgain) readAgain += 1;
    if (!document) {
      lacking.push(source.label);
      continue;
    }
    const { count, faults } = repeat(source, document);
    all.count += count;
    all.faults.push(...faults);
  }
  if (readAgain > 0) {
    const message = `Reading ${plural(readAgain, "source")} again gives the same text.`;
    all.others.push({ check: "readings", status: "pass", message });
  }
  if (lacking.length > 0) {
    const message = `Not repeated for ${namesInWords(lacking)}, whose text is not at hand. Put the sources in a folder and give it with --against.`;
    all.others.push({ check, status: "unchecked", message });
  }
  return all;
}

function disagreements(
  { sourceId, checkerVersion, quotes }: BatchResults["distillates"][number],
  now: { origin: string; number: number; text: string; status: string }[],
): Outcome[] {
  const nameOf = ({ origin, number }: (typeof now)[number]): string =>
    `${origin === "bank" ? "Quote" : "Findings’ quote"} ${number} of ${sourceId}`;
  const before = new Map(quotes.map((quote) => [nameOf(quote), quote]));
  const after = new Map(now.map((quote) => [nameOf(quote), quote]));
  const isSameChecker = checkerVersion === CHECKER_VERSION;
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name): Outcome[] => {
    const [was, is] = [before.get(name), after.get(name)];
    if (was?.status === is?.status && was?.text === is?.text) return [];
    const repeated = was && is && was.text !== is.text ? "other words" : (is?.status ?? "no quote");
    const message = `${name}: checker ${checkerVersion} recorded “${was?.status ?? "no quote"}”, and checker ${CHECKER_VERSION} finds “${repeated}”.`;
    return [{ check: "quotes", status: isSameChecker ? "fail" : "differs", message }];
  });
}

export async function repeatQuotes(
  evidence: Evidence,
  { sources, rules }: BatchRecord,
  results: BatchResults,
): Promise<Outcome[]> {
  const { receipt } = evidence;
  const repeat = ({ label, distillate }: RecordedSource, document: Document): Repeated => {
    const file = listedFor(receipt, "approved", label);
    const bytes = file && file.sha256 === distillate?.sha256 && receipt.read(file.path);
    const recorded = results.distillates.find(({ sourceId }) => sourceId === label);
    if (!bytes || !recorded) {
      const fault = `The receipt lacks the approved distillate of ${label}, or its results.`;
      return { count: 0, faults: [failure("quotes", fault)] };
    }
    const text = Buffer.from(bytes).toString("utf8");
    const { quotes } = judgeDistillate(indexSource(document), text, rules);
    return { count: quotes.length, faults: disagreements(recorded, quotes) };
  };
  const { count, faults, others } = await withEachReading(evidence, "quotes", sources, repeat);
  const agreed = `Checking ${plural(count, "quote")} again gives the same results.`;
  return [...others, ...(count > 0 ? faultsOrPass("quotes", faults, agreed) : faults)];
}

export async function repeatCitations(
  evidence: Evidence,
  sources: RecordedSource[],
  { claims }: ChapterResults,
): Promise<Outcome[]> {
  const repeat = ({ label }: RecordedSource, document: Document): Repeated => {
    const chosen = claims.flatMap(({ claimId, passages }) =>
      passages.filter(({ sourceId }) => sourceId === label).map(({ text }) => ({ claimId, text })),
    );
    const faults = chosen
      .filter(({ text }) => !document.text.includes(text))
      .map(({ claimId }) => failure("citations", `A passage for ${claimId} is not in ${label}.`));
    return { count: chosen.length, faults };
  };
  const { count, faults, others } = await withEachReading(evidence, "citations", sources, repeat);

  const admitted = new Set(sources.map(({ label }) => sourceKey(label)));
  for (const { claimId, cites, citation } of claims) {
    if (checkCitation(cites, admitted).status === citation) continue;
    faults.push(failure("citations", `The citations of ${claimId} give another result.`));
  }
  const found = count > 0 ? `, and finds ${plural(count, "chosen passage")} in the sources` : "";
  const agreed = `Checking ${plural(claims.length, "claim")} again gives the same results${found}.`;
  return [...others, ...faultsOrPass("citations", faults, agreed)];
}

import { z } from "zod";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readEvents, type LoggedEvent } from "@/lib/formats/audit/logged-event";
import {
  anyRecord,
  batchRecord,
  batchResults,
  chapterResults,
} from "@/lib/formats/receipt/contents";
import { PATHS, type Manifest } from "@/lib/formats/receipt/manifest";
import { openReceipt, parseJson, type Receipt } from "@/lib/formats/receipt/open-receipt";
import type { Member } from "@/lib/formats/receipt/zip";
import { fingerprintOf, sha256 } from "@/lib/text/hash";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import { checkAgainstLog, checkEvents } from "./check-events";
import { compareFolder, type Folder } from "./compare-folder";
import { failure, type Outcome } from "./outcome";
import type { ReadListed } from "./recover-reading";
import { repeatBound } from "./repeat-bound";
import { repeatCitations, repeatQuotes, type Evidence } from "./repeat-checks";
import { repeatDraw } from "./repeat-draw";

export interface Expectations {
  /** The public key of the server that should have signed it. */
  key?: string;
  folder?: Folder;
  /** The project's whole audit log. */
  log?: LoggedEvent[];
}

export interface Verification {
  /** Null when the receipt was altered, since nothing that it says can then be believed. */
  manifest: Manifest | null;
  outcomes: Outcome[];
}

function contentOf<Schema extends z.ZodType>(
  receipt: Receipt,
  path: string,
  schema: Schema,
): z.output<Schema> {
  const content = parseJson(schema, receipt.read(path));
  if (content === null) throw new InputError(`Its ${path} is not as Quotegate writes it.`);
  return content;
}

function checkSigner({ key }: Manifest, expected: string | undefined): Outcome {
  if (key === expected) {
    return { check: "signer", status: "pass", message: "It was signed with the key you gave." };
  }
  if (expected !== undefined) return failure("signer", `It was signed with another key, ${key}.`);
  const message = `The signer is unverified: anyone can make a key, and this one is ${key}. Get the server’s own and give it with --key.`;
  return { check: "signer", status: "unchecked", message };
}

function describeFiles({ manifest, withheld }: Receipt): Outcome {
  const held = `${plural(manifest.files.length - withheld.length, "file")} match their hashes.`;
  const sources = new Set(withheld.map(({ sourceId }) => sourceId)).size;
  const rest = sources > 0 ? ` This copy has only the hashes of ${plural(sources, "source")}.` : "";
  return { check: "files", status: "pass", message: held + rest };
}

function readerOf(receipt: Receipt, folder: Folder | undefined): ReadListed {
  const byHash = new Map<string, Member>();
  if (folder && receipt.withheld.length > 0) {
    for (const member of folder.files) byHash.set(sha256(member.read() ?? ""), member);
  }
  return (file) => receipt.read(file.path) ?? byHash.get(file.sha256)?.read() ?? null;
}

async function repeatBatch(evidence: Evidence, events: LoggedEvent[]): Promise<Outcome[]> {
  const record = contentOf(evidence.receipt, PATHS.record, batchRecord);
  const results = contentOf(evidence.receipt, PATHS.results, batchResults);
  const quoteIds = results.distillates.flatMap(({ quotes }) => quotes.map(({ id }) => id));
  return [
    ...(await repeatQuotes(evidence, record, results)),
    repeatDraw(record, events, quoteIds),
    repeatBound(record, quoteIds),
  ];
}

function repeatChapter(evidence: Evidence): Promise<Outcome[]> {
  const { sources } = contentOf(evidence.receipt, PATHS.record, anyRecord);
  const results = contentOf(evidence.receipt, PATHS.results, chapterResults);
  return repeatCitations(evidence, sources, results);
}

/** Needs no server, database or network. */
export async function verifyReceipt(
  members: Member[],
  { key, folder, log }: Expectations = {},
): Promise<Verification> {
  const opened = openReceipt(members);
  if ("alterations" in opened) {
    const outcomes = opened.alterations.map(({ file, message }) => {
      const check = file === PATHS.manifest || file === PATHS.signature ? "signature" : "files";
      return failure(check, `The receipt was altered: ${file} ${message}.`, file);
    });
    return { manifest: null, outcomes };
  }
  const { receipt } = opened;
  const { manifest } = receipt;
  const signer = checkSigner(manifest, key);
  if (signer.status === "fail") return { manifest: null, outcomes: [signer] };

  const events = readEvents(new TextDecoder().decode(receipt.read(PATHS.events) ?? undefined));
  const recordHash = fingerprintOf(contentOf(receipt, PATHS.record, z.looseObject({})));
  const evidence = { receipt, read: readerOf(receipt, folder) };
  const isBatch = manifest.kind === "batch";
  const rules = isBatch ? contentOf(receipt, PATHS.record, batchRecord).rules : DEFAULT_RULES;
  const outcomes: Outcome[] = [
    { check: "signature", status: "pass", message: "The signature matches." },
    signer,
    describeFiles(receipt),
    ...checkEvents(events, manifest, recordHash),
    ...(log ? checkAgainstLog(events, log) : []),
    ...(await (isBatch ? repeatBatch(evidence, events) : repeatChapter(evidence))),
    ...(folder ? await compareFolder(receipt, folder, rules.bankHeading) : []),
  ];
  return { manifest, outcomes };
}

import type { Document } from "@/lib/documents/document";
import { readDocument } from "@/lib/documents/read-document";
import type { RecordedSource } from "@/lib/formats/receipt/contents";
import type { ListedFile } from "@/lib/formats/receipt/manifest";
import type { Receipt } from "@/lib/formats/receipt/open-receipt";
import { sha256 } from "@/lib/text/hash";
import { isInputError } from "@/lib/text/input-error";
import { failure, type Outcome } from "./outcome";

export interface Recovered {
  /** The text that the checks ran on. Null when neither it nor its file is at hand. */
  document: Document | null;
  /** Whether this release read the source's file and got the same text. */
  wasReadAgain: boolean;
  outcomes: Outcome[];
}

/** A file of the receipt or, where this copy leaves it out, the same bytes from elsewhere. */
export type ReadListed = (file: ListedFile) => Uint8Array | null;

export function listedFor(
  { manifest }: Receipt,
  role: ListedFile["role"],
  label: string,
): ListedFile | undefined {
  return manifest.files.find((file) => file.role === role && file.sourceId === label);
}

async function readAgain({ path }: ListedFile, bytes: Uint8Array): Promise<Document | null> {
  try {
    return await readDocument(path, bytes, { keepsScans: true });
  } catch (error) {
    if (isInputError(error)) return null;
    throw error;
  }
}

/** Finds the text that a source was checked against, and tests that it follows from the file. */
export async function recoverReading(
  receipt: Receipt,
  { label, source }: RecordedSource,
  read: ReadListed,
): Promise<Recovered> {
  const file = listedFor(receipt, "source", label);
  const reading = listedFor(receipt, "reading", label);
  const json = reading && read(reading);
  const kept = json ? (JSON.parse(new TextDecoder().decode(json)) as Document) : null;
  if (file?.sha256 !== source.sha256 || (kept && sha256(kept.text) !== source.readingSha256)) {
    const fault = failure("readings", `The receipt’s ${label} is not the one that was approved.`);
    return { document: null, wasReadAgain: false, outcomes: [fault] };
  }

  const asKept = (status: Outcome["status"], message: string): Recovered => {
    const outcomes = [{ check: "readings", status, message } as const];
    return { document: kept, wasReadAgain: false, outcomes };
  };
  if (source.attachedText) {
    return asKept("unchecked", `The text of ${label} was attached by a person, not read from it.`);
  }
  const bytes = read(file);
  if (!bytes) return { document: kept, wasReadAgain: false, outcomes: [] };

  const fresh = await readAgain(file, bytes);
  if (fresh && sha256(fresh.text) === source.readingSha256) {
    return { document: kept ?? fresh, wasReadAgain: true, outcomes: [] };
  }
  // Never a failure: a reader leans on libraries and on Node, which change without its version.
  return asKept("differs", `This release reads other text from ${label} than the server did.`);
}

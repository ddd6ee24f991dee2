// Whether the files in a folder are the approved ones. A file is known by its content, wherever it
// lies and whatever it is called; its name only serves to say which one it should have been.
import { identifyFile } from "@/lib/formats/intake/identify";
import type { ListedFile } from "@/lib/formats/receipt/manifest";
import type { Receipt } from "@/lib/formats/receipt/open-receipt";
import type { Member } from "@/lib/formats/receipt/zip";
import { fileNameOf } from "@/lib/formats/source-id";
import { decodeText } from "@/lib/text/decode";
import { sha256 } from "@/lib/text/hash";
import { isInputError } from "@/lib/text/input-error";
import { namesInWords } from "@/lib/text/names-in-words";
import { plural } from "@/lib/text/plural";
import { failure, faultsOrPass, type Outcome } from "./outcome";

export interface Folder {
  files: Member[];
  /** Distillates and chapters that this receipt does not cover are then no failure. */
  allowsOthers: boolean;
}

interface Known extends ListedFile {
  names: string[];
  textHash: string | null;
}

const MAY_BE_TEXT = /\.(?:md|markdown|mdown|mkd|txt|text|json|html?|vtt|srt)$|(?:^|\/)[^./]+$/i;

/** Git and editors change line ends and byte-order marks, and neither changes a word. */
function textHashOf(path: string, bytes: Uint8Array | null): string | null {
  if (!bytes || !MAY_BE_TEXT.test(path)) return null;
  try {
    return sha256(decodeText(bytes).replaceAll("\r\n", "\n"));
  } catch (error) {
    if (isInputError(error)) return null;
    throw error;
  }
}

function nameOf(path: string): string {
  return fileNameOf(path).normalize("NFC").toLowerCase();
}

function knownFiles({ manifest, read }: Receipt): Known[] {
  return manifest.files
    .filter(({ role }) => role !== "account" && role !== "reading")
    .map((file) => ({
      ...file,
      names: [file.path, file.uploadedAs ?? file.path].map(nameOf),
      textHash: textHashOf(file.path, read(file.path)),
    }));
}

function describe({ role, sourceId }: ListedFile): string {
  if (role === "source") return `the admitted source ${sourceId}`;
  return sourceId === undefined ? "the approved chapter" : `the approved distillate of ${sourceId}`;
}

export async function compareFolder(
  receipt: Receipt,
  { files, allowsOthers }: Folder,
  bankHeading: string,
): Promise<Outcome[]> {
  const known = knownFiles(receipt);
  const found = new Set<Known>();
  const strangers: { member: Member; named: Known[] }[] = [];
  for (const member of files) {
    const bytes = member.read();
    const [hash, textHash] = [bytes && sha256(bytes), textHashOf(member.path, bytes)];
    const named = known.filter(({ names }) => names.includes(nameOf(member.path)));
    // Under the name of one approved file, the content of another is a changed file.
    const same = (named.length > 0 ? named : known).filter((file) => {
      return file.sha256 === hash || (textHash !== null && file.textHash === textHash);
    });
    for (const file of same) found.add(file);
    if (same.length === 0) strangers.push({ member, named });
  }

  const approved = known.filter(({ role }) => role === "approved");
  const faults: Outcome[] = [];
  const changed = new Set<Known>();
  const uncovered: string[] = [];
  for (const { member, named } of strangers) {
    const { path } = member;
    const bytes = named.length > 0 ? null : member.read();
    const read = bytes && (await identifyFile(path, bytes, { bankHeading }));
    const bySource = approved.filter(({ sourceId }) => {
      return read?.kind === "distillate" && sourceId === read.sourceId;
    });
    const candidates = [...named, ...bySource];
    const meant = candidates.find((file) => !found.has(file)) ?? candidates[0];
    const isOfApprovedKind =
      read?.kind === (receipt.manifest.kind === "batch" ? "distillate" : "chapter");
    if (meant) {
      changed.add(meant);
      faults.push(failure("folder", `${path} differs from ${describe(meant)}.`, path));
    } else if (isOfApprovedKind && !allowsOthers) {
      const advice = "If it has a receipt of its own, add --allow-others.";
      faults.push(failure("folder", `${path} is not covered by this approval. ${advice}`, path));
    } else {
      uncovered.push(path);
    }
  }

  for (const file of approved.filter((each) => !found.has(each) && !changed.has(each))) {
    const message = `The folder lacks ${describe(file)}, which is ${file.path} in the receipt.`;
    faults.push(failure("folder", message, file.path));
  }
  const sources = [...found].filter(({ role }) => role === "source").length;
  const withSources = sources > 0 ? `, and ${plural(sources, "source")} as admitted` : "";
  const held = `The folder holds ${plural(approved.length, "file")} as approved${withSources}.`;
  const outcomes = faultsOrPass("folder", faults, held);
  if (uncovered.length === 0) return outcomes;
  const message = `The receipt says nothing of ${namesInWords(uncovered)}.`;
  return [...outcomes, { check: "folder", status: "unchecked", message }];
}

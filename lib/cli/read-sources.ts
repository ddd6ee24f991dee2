import { join } from "node:path";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import type { CitedSource } from "@/lib/cli/claim-evidence";
import { listFiles, tryReadBytes } from "@/lib/cli/files";
import { printNotes } from "@/lib/cli/output";
import { identifyFile } from "@/lib/formats/intake/identify";
import { sourceKey } from "@/lib/formats/source-id";
import { codePointSpans } from "@/lib/text/code-points";
import { InputError } from "@/lib/text/input-error";

/** The sources that a folder admits, by their keys. A file that it does not admit earns a warning. */
export async function readSources(folder: string): Promise<Map<string, CitedSource>> {
  const sources = new Map<string, CitedSource>();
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

import type { Document } from "@/lib/documents/document";
import { readDocument } from "@/lib/documents/read-document";
import { asMarkdown } from "@/lib/formats/intake/as-markdown";
import { InputError } from "@/lib/text/input-error";
import type { ChapterEdit } from "../changes/change";
import { citationStyleOf } from "../changes/citing";
import { planChanges } from "../changes/plan-changes";
import { layoutOf } from "../layout";
import { shownTextOf } from "./atoms";
import { placeChanges } from "./place-changes";
import { revisionsOf } from "./revisions";
import { type Signature, TrackedXml } from "./tracked-xml";
import { WordFile } from "./word-file";

function signatureFor(author: string, { parts }: WordFile): Signature {
  let lastId = 0;
  for (const { xml } of parts) {
    for (const [, id] of xml.matchAll(/:id=["'](\d{1,9})["']/g))
      lastId = Math.max(lastId, Number(id));
  }
  const date = new Date().toISOString().replace(/\.\d+/, "");
  return { author: author.trim() || "Quotegate", date, nextId: () => ++lastId };
}

/**
 * The drafter's own file with the edits as tracked changes. `document` is the reading of the
 * Markdown that the file was converted to. Throws an InputError if an edit cannot be placed.
 */
export async function reviseWord(
  original: Uint8Array,
  document: Document,
  edits: ChapterEdit[],
  author: string,
  knownSourceIds: string[] = [],
): Promise<Uint8Array> {
  const markdown = asMarkdown(await readDocument("chapter.docx", original));
  const converted = await readDocument("chapter.md", Buffer.from(markdown));
  if (converted.text !== document.text) {
    throw new InputError(
      "The chapter's text is no longer that of this Word file, so the corrections have no sure place in it. Download the chapter as Markdown.",
    );
  }
  const cited = edits.flatMap(({ cites }) => cites ?? []);
  const layout = layoutOf(markdown, converted, [...knownSourceIds, ...cited]);
  const style = citationStyleOf(layout);
  const file = new WordFile(original);
  const shown = shownTextOf(file);
  const changes = placeChanges(converted, shown, planChanges(layout, style, edits));
  const revisions = revisionsOf(shown.atoms, changes, style);
  const signature = signatureFor(author, file);
  return file.rewritten((part) => new TrackedXml(part, revisions, signature).write());
}

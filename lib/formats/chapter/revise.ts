import type { Document } from "@/lib/documents/document";
import { escapeMarkdown } from "@/lib/formats/escape-markdown";
import { InputError } from "@/lib/text/input-error";
import type { Span } from "@/lib/text/span";
import { markdownSpan } from "./markup";

export interface ChapterEdit {
  span: Span;
  /** Plain text. "" removes the passage, and without one the words stay. */
  replacement?: string;
  /** Source ids to add after the passage. */
  cites?: string[];
}

export function reviseMarkdown(markdown: string, document: Document, edits: ChapterEdit[]): string {
  let revised = markdown;
  for (const edit of edits.toSorted((one, other) => other.span[0] - one.span[0])) {
    const [start, end] = markdownSpan(document, edit.span);
    const { replacement, cites = [] } = edit;
    const words =
      replacement === undefined ? revised.slice(start, end) : escapeMarkdown(replacement);
    const marks = cites.map((id) => ` [${id}]`).join("");
    revised = revised.slice(0, start) + words + marks + revised.slice(end);
  }
  return revised;
}

export function reviseWord(
  _original: Uint8Array,
  _document: Document,
  _edits: ChapterEdit[],
  _author: string,
): Promise<Uint8Array> {
  return Promise.reject(
    new InputError("The corrections cannot be placed in the Word file. Download it as Markdown."),
  );
}

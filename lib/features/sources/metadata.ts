// The browser imports this file too.
import type { SourceMetadata } from "@/lib/documents/document";
import { asOneLine } from "@/lib/text/one-line";

/** The id is not among them: it is what distillates and claims name the source by. */
export const EDITABLE_FIELDS = ["title", "author", "date", "url", "license"] as const;

export type EditableField = (typeof EDITABLE_FIELDS)[number];

export const LONGEST_FIELD: Record<EditableField, number> = {
  title: 300,
  author: 1000,
  date: 100,
  url: 2000,
  license: 300,
};

export function metadataInFile(version: { metadata: string }): SourceMetadata {
  return JSON.parse(version.metadata) as SourceMetadata;
}

export function editsOf(source: { editedMetadata: string }): SourceMetadata {
  return JSON.parse(source.editedMetadata) as SourceMetadata;
}

/** Edits belong to the source, so they outlast a version and change no hash that an approval names. */
export function metadataOf(
  version: { metadata: string },
  source: { editedMetadata: string },
): SourceMetadata {
  const fields = Object.entries({ ...metadataInFile(version), ...editsOf(source) });
  return Object.fromEntries(fields.map(([name, text]) => [name, asOneLine(text)]));
}

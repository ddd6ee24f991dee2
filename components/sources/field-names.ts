import type { SourceMetadata } from "@/lib/documents/document";

export const FIELD_NAMES: Record<keyof SourceMetadata, string> = {
  id: "Id",
  title: "Title",
  author: "Author",
  date: "Date",
  url: "Address",
  license: "Licence",
};

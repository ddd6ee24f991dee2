import { basename } from "node:path";
import { aboutFile, readBytes } from "@/lib/cli/files";
import type { Document } from "@/lib/documents/document";
import { readDocument } from "@/lib/documents/read-document";

export function readSource(path: string): Promise<Document> {
  const bytes = readBytes(path);
  return aboutFile(path, () => readDocument(basename(path), bytes));
}

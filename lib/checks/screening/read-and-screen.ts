import type { Document } from "@/lib/documents/document";
import { readAttachedText } from "@/lib/documents/attached-text";
import { identifyFile, type IdentifiedFile } from "@/lib/formats/intake/identify";
import type { ScreeningFlag } from "./flag";
import { screenSource } from "./screen-source";

export interface ScreenedDocument {
  document: Document;
  flags: ScreeningFlag[];
}

export type ScreenedFile =
  | Exclude<IdentifiedFile, { kind: "source" }>
  | (Extract<IdentifiedFile, { kind: "source" }> & ScreenedDocument);

/** In one step, so that a long source crosses between threads once. */
export async function identifyAndScreen(
  ...parameters: Parameters<typeof identifyFile>
): Promise<ScreenedFile> {
  const file = await identifyFile(...parameters);
  return file.kind === "source" ? { ...file, flags: screenSource(file.document) } : file;
}

export async function readAttachedAndScreen(
  ...parameters: Parameters<typeof readAttachedText>
): Promise<ScreenedDocument> {
  const document = await readAttachedText(...parameters);
  return { document, flags: screenSource(document) };
}

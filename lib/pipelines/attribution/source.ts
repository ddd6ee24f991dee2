import { passagesText } from "@/lib/checks/quote/passage-text";
import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import type { Document } from "@/lib/documents/document";
import { findSpeech, type Speech } from "@/lib/pipelines/attribution/rules/find-speech";
import type { Setting } from "@/lib/pipelines/attribution/setting";
import type { Span } from "@/lib/text/span";

/** A document as the rules read it. A model's claims are held against the same reading. */
export interface Source extends Speech {
  document: Document;
  index: SourceIndex;
  setting: Setting;
}

export function prepareSource(document: Document, given: Setting): Source {
  const publication = {
    ...given.publication,
    date: given.publication.date ?? document.metadata.date,
  };
  const setting = { ...given, publication };
  return { document, setting, index: indexSource(document), ...findSpeech(document, setting) };
}

/** The source's words on one line, with "[...]" between the spans. */
export function wordsAt({ index }: Pick<Source, "index">, spans: Span[]): string {
  return passagesText(index.searchable(true), spans);
}

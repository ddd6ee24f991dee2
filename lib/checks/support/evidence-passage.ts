import { describeLocation } from "@/lib/checks/locator/describe";
import type { Document } from "@/lib/documents/document";
import { itemAt } from "@/lib/text/item-at";
import type { EvidencePassage } from "./assessment";
import { passageWords } from "./passage-words";

export function evidencePassage(
  documents: readonly Document[],
  { documentIndex, span }: Pick<EvidencePassage, "documentIndex" | "span">,
): EvidencePassage {
  const document = itemAt(documents, documentIndex);
  return {
    documentIndex,
    span: [...span],
    text: passageWords(document, span),
    location: describeLocation(document, span[0]),
  };
}

import { blockIndexAt } from "@/lib/documents/blocks";
import { sourceKey } from "@/lib/formats/source-id";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import type { CitationForm } from "../citations";
import type { Layout } from "../layout";
import { type Sentence, sentencesOf } from "../sentences";
import { distinctIds } from "../source-ids";
import { spansWithin } from "../spans";
import { withSpaceBefore } from "../wording";
import type { Change } from "./change";

export interface CitationStyle {
  form: Exclude<CitationForm, "other">;
  isBeforeStop: boolean;
}

const FORMS = ["brackets", "parentheses", "at-sign", "footnote"] as const;

/** How the chapter most often cites. With no citation to go by: "… like this [ID]." */
export function citationStyleOf({ citations, document: { text } }: Layout): CitationStyle {
  const usable = citations.filter(({ sourceIds }) => sourceIds.length > 0);
  const [form = "brackets"] = FORMS.map((name) => ({
    name,
    uses: usable.filter((citation) => citation.form === name).length,
  }))
    .sort((one, other) => other.uses - one.uses)
    .map(({ name }) => name);
  const spans = usable.filter((citation) => citation.form === form).map(({ span }) => span);
  const before = spans.filter(([, end]) => /[.!?。]/.test(text.charAt(end)));
  const after = spans.filter(([start]) => /[.!?。]["”]?\s?$/.test(text.slice(start - 3, start)));
  return { form, isBeforeStop: before.length >= after.length };
}

/** A citation in the text itself, for every style but footnotes. */
export function citationMark(sourceId: string, { form }: CitationStyle): string {
  if (form === "parentheses") return `(${sourceId})`;
  return form === "at-sign" && !/\s/.test(sourceId) ? `[@${sourceId}]` : `[${sourceId}]`;
}

function sentenceEndedBy(layout: Layout, [, end]: Span): Sentence | undefined {
  const { document } = layout;
  const block = itemAt(document.blocks, blockIndexAt(document, end - 1));
  const sentence = sentencesOf(layout, block).find(({ whole }) => end <= whole[1]);
  const isEnded = sentence && /^[\s.!?。]*$/.test(document.text.slice(end, sentence.words[1]));
  return isEnded ? sentence : undefined;
}

/** Takes out the marks after a passage that name only these sources. A footnote or a credit line stays. */
export function unciting(layout: Layout, passage: Span, sourceIds: string[]): Change[] {
  const unwanted = new Set(sourceIds.map(sourceKey));
  const marks = (sentenceEndedBy(layout, passage)?.trailing ?? []).filter((citation) => {
    const isMark = citation.form !== "footnote" && citation.form !== "other";
    return isMark && citation.sourceIds.every((id) => unwanted.has(sourceKey(id)));
  });
  return marks.map(({ span }) => {
    return { span: withSpaceBefore(layout.document.text, span, passage[1]), inserted: [] };
  });
}

/** Adds the sources that a passage does not cite yet, after those that it does. */
export function citing(
  layout: Layout,
  style: CitationStyle,
  passage: Span,
  sourceIds: string[],
): Change[] {
  const { document, markup } = layout;
  const { text } = document;
  let at = passage[1];
  const sentence = sentenceEndedBy(layout, passage);
  const trailing = sentence?.trailing ?? [];

  const last = trailing.at(-1);
  if (last) {
    at = last.span[1];
  } else if (sentence) {
    at = sentence.words[1];
    const endsInCode = spansWithin(markup.code, sentence.words).at(-1)?.[1] === at;
    // The stop of "etc." or "…" is part of a word too.
    const hasOwnStop = /(?<!\.|\betc|\b[A-Za-z]\.[A-Za-z])[.!?。]$/.test(
      text.slice(...sentence.words),
    );
    if (style.isBeforeStop && hasOwnStop && !endsInCode) at--;
  }
  const cited = new Set(trailing.flatMap((citation) => citation.sourceIds.map(sourceKey)));
  const inserted = distinctIds(sourceIds)
    .filter((id) => !cited.has(sourceKey(id)))
    .map((id) => ({ kind: "citation" as const, text: id }));
  return inserted.length > 0 ? [{ span: [at, at], inserted, isOutsideCode: true }] : [];
}

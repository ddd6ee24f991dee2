import { blockIndexAt } from "@/lib/documents/blocks";
import { sourceKey } from "@/lib/formats/source-id";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import type { CitationForm } from "../citations";
import type { Layout } from "../layout";
import { sentencesOf } from "../sentences";
import { distinctIds } from "../source-ids";
import { spansWithin } from "../spans";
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
  const block = itemAt(document.blocks, blockIndexAt(document, at - 1));
  const sentence = sentencesOf(layout, block).find(({ whole }) => at <= whole[1]);
  const endsSentence =
    sentence !== undefined && /^[\s.!?。]*$/.test(text.slice(at, sentence.words[1]));
  const trailing = endsSentence ? sentence.trailing : [];

  const last = trailing.at(-1);
  if (last) {
    at = last.span[1];
  } else if (endsSentence) {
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

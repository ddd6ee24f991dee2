import type { Span } from "@/lib/text/span";

export interface ChapterEdit {
  span: Span;
  /**
   * Plain text. "" removes the passage, and without one the words stay. Where the passage holds
   * code, backticks mark code, as they do in its claim's text.
   */
  replacement?: string;
  /** Source ids to add after the passage. */
  cites?: string[];
  /** Source ids that the passage is to cite no longer. */
  uncites?: string[];
}

export interface Insertion {
  /** A citation's text is its source's id. */
  kind: "words" | "code" | "citation";
  text: string;
}

/** A few words of the reading that go, come or both. Markdown and Word are revised by the same. */
export interface Change {
  span: Span;
  inserted: Insertion[];
  /** New words continue the code whose words they replace, unless this is set. */
  isOutsideCode?: boolean;
  /** The marks of footnotes after its first character go too, up to this offset. */
  dropsNotesUpTo?: number;
}

export function dropsNoteAt({ span, dropsNotesUpTo }: Change, offset: number): boolean {
  return dropsNotesUpTo !== undefined && span[0] < offset && offset <= dropsNotesUpTo;
}

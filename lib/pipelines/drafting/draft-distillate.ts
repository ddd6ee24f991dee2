import { checkDistillate } from "@/lib/checks/distillate/check-distillate";
import type { DistillateReport } from "@/lib/checks/distillate/report";
import { indexSource, type SourceIndex } from "@/lib/checks/quote/source-index";
import type { ModelRun } from "@/lib/models/run";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import type { Span } from "@/lib/text/span";
import type { Brief } from "./brief";
import { joinOverviews } from "./join-overviews";
import { readOutsideDraft } from "./read-outside-draft";
import { addVerified, type DroppedQuote, noNotes, type SourceNotes } from "./source-notes";
import { takeNotes } from "./take-notes";
import { verifyQuote } from "./verify-quote";
import { bankLines, writeDistillate } from "./write-distillate";

export interface Draft {
  /** The distillate, as Markdown. */
  text: string;
  /** The checks that any upload gets, run on that text. */
  report: DistillateReport;
  dropped: DroppedQuote[];
  /** A sentence for each part of the source that the draft does not cover. Its scope says so too. */
  unread: string[];
}

function requireText({ document }: Brief): void {
  if (document.text === "") throw new InputError("The source has no text to draft from.");
}

function requireQuotes(notes: SourceNotes): void {
  if (bankLines(notes).length > 0) return;
  const failed = plural(notes.dropped.length, "quote");
  const cause = notes.unread[0] ?? `It gave ${failed} that failed the check.`;
  throw new InputError(
    `There is no draft, since the model gave no quote that is in the source. ${cause} Try another model or objective.`,
  );
}

function toDraft(index: SourceIndex, brief: Brief, notes: SourceNotes, model: string): Draft {
  const text = writeDistillate(brief, notes, model);
  const { dropped, unread } = notes;
  return { text, report: checkDistillate(text, index, brief.rules), dropped, unread };
}

/** A model writes notes. The file, its quotes' words and their locators are written by code. */
export async function draftDistillate(brief: Brief, run: ModelRun): Promise<Draft> {
  requireText(brief);
  if (brief.objective.trim() === "") {
    throw new InputError("A draft needs an objective. Say what the source was gathered for.");
  }
  const index = indexSource(brief.document);
  const notes = await takeNotes(run, index, brief);
  requireQuotes(notes);
  const overviews = await joinOverviews(run, brief, notes.overviews);
  return toDraft(index, brief, { ...notes, overviews }, run.model.settings.model);
}

/** The same, from the JSON that a model wrote elsewhere. A failed quote cannot go back, so it is dropped. */
export function draftFromOutside(
  index: SourceIndex,
  given: Omit<Brief, "document">,
  output: { text: string; model: string },
): Draft {
  const brief = { ...given, document: index.document };
  requireText(brief);
  const whole: Span = [0, brief.document.text.length];
  const kept = noNotes();
  addVerified(kept, readOutsideDraft(output.text, brief), (quote) => {
    return verifyQuote(index, quote, whole, brief.rules);
  });
  requireQuotes(kept);
  return toDraft(index, brief, kept, output.model);
}

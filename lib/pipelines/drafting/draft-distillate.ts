import { checkDistillate } from "@/lib/checks/distillate/check-distillate";
import type { DistillateReport } from "@/lib/checks/distillate/report";
import { indexSource } from "@/lib/checks/quote/source-index";
import type { ModelRun } from "@/lib/models/run";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import type { Brief } from "./brief";
import { joinOverviews } from "./join-overviews";
import { type DroppedQuote, takeNotes } from "./take-notes";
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

/** A model writes notes. The file, its quotes' words and their locators are written by code. */
export async function draftDistillate(brief: Brief, run: ModelRun): Promise<Draft> {
  if (brief.document.text === "") throw new InputError("The source has no text to draft from.");
  if (brief.objective.trim() === "") {
    throw new InputError("A draft needs an objective. Say what the source was gathered for.");
  }
  const index = indexSource(brief.document);
  const notes = await takeNotes(run, index, brief);
  const { dropped, unread } = notes;
  if (bankLines(notes).length === 0) {
    const cause = unread[0] ?? `It gave ${plural(dropped.length, "quote")} that failed the check.`;
    throw new InputError(
      `There is no draft, since the model gave no quote that is in the source. ${cause} Try another model or objective.`,
    );
  }

  const overviews = await joinOverviews(run, brief, notes.overviews);
  const text = writeDistillate(brief, { ...notes, overviews }, run.model.settings.model);
  return { text, report: checkDistillate(text, index, brief.rules), dropped, unread };
}

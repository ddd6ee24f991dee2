import { describeLocation } from "@/lib/checks/locator/describe";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import { WHY_GIVEN_UP } from "@/lib/models/ask";
import { askInParts, type Part } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
import { coveringSpan, type Span } from "@/lib/text/span";
import { type Brief, isSeed } from "./brief";
import { notesPrompt } from "./notes-prompt";
import { partsOf } from "./parts";
import { type Notes, notesSchema, QUOTED_LISTS } from "./reply";
import { addVerified, noNotes, type SourceNotes } from "./source-notes";
import { verifyQuote } from "./verify-quote";

const ATTEMPTS = 3;

function problemsIn(notes: Notes, part: Span, index: SourceIndex, brief: Brief): string[] {
  const ofQuotes = QUOTED_LISTS.flatMap((list) =>
    notes[list].flatMap(({ quote }, at) => {
      const result = verifyQuote(index, quote, part, brief.rules);
      return "problem" in result ? [`${list}[${at}].quote: ${result.problem}`] : [];
    }),
  );
  const ofSeeds = notes.relations.flatMap(({ seed_claim: number }, at) =>
    isSeed(number, brief)
      ? []
      : [`relations[${at}]: There is no seed claim ${number}. Leave this out.`],
  );
  return [...ofQuotes, ...ofSeeds];
}

function keepVerified(parts: Part<Span, Notes>[], index: SourceIndex, brief: Brief): SourceNotes {
  const kept = noNotes();
  for (const { items, answer } of parts) {
    const part = coveringSpan(items);
    const notes = answer.ok ? answer.value : answer.lastValue;
    if (notes !== null) {
      const relations = notes.relations.filter(({ seed_claim: number }) => isSeed(number, brief));
      addVerified(kept, { ...notes, relations }, (quote) => {
        return verifyQuote(index, quote, part, brief.rules);
      });
    } else if (!answer.ok) {
      const [from, to] = [part[0], part[1] - 1].map((at) => describeLocation(index.document, at));
      const why = WHY_GIVEN_UP[answer.reason];
      kept.unread.push(`The model gave no notes from ${from} to ${to}, since ${why}.`);
    }
  }
  return kept;
}

/** Has a model read the source part by part. A quote that fails goes back to it, twice at most. */
export async function takeNotes(
  run: ModelRun,
  index: SourceIndex,
  brief: Brief,
): Promise<SourceNotes> {
  const parts = await askInParts<Span, Notes>(run, {
    step: "Reading sentences",
    groups: partsOf(brief.document),
    questionFor: (sentences) => {
      const part = coveringSpan(sentences);
      return {
        prompt: notesPrompt(brief, brief.document.text.slice(...part)),
        schema: notesSchema,
        check: (notes) => problemsIn(notes, part, index, brief),
        attempts: ATTEMPTS,
      };
    },
  });
  return keepVerified(parts, index, brief);
}

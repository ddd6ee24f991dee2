import { describeLocation } from "@/lib/checks/locator/describe";
import type { SourceIndex } from "@/lib/checks/quote/source-index";
import { WHY_GIVEN_UP } from "@/lib/models/ask";
import { askInParts, type Part } from "@/lib/models/ask-in-parts";
import type { ModelRun } from "@/lib/models/run";
import { coveringSpan, type Span } from "@/lib/text/span";
import type { Brief } from "./brief";
import { notesPrompt } from "./notes-prompt";
import { partsOf } from "./parts";
import { type Notes, notesSchema, type Overview, QUOTED_LISTS } from "./reply";
import { type VerifiedQuote, verifyQuote } from "./verify-quote";

const ATTEMPTS = 3;

type List = (typeof QUOTED_LISTS)[number];
type Verified<Item> = Omit<Item, "quote"> & { quote: VerifiedQuote };

/** Words that a model gave as a quote and could not put right. What rested on them goes too. */
export interface DroppedQuote {
  modelText: string;
  problem: string;
}

export type SourceNotes = { [Name in List]: Verified<Notes[Name][number]>[] } & {
  overviews: Overview[];
  dropped: DroppedQuote[];
  /** A sentence for each part that gave no notes. */
  unread: string[];
};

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

function isSeed(number: number, { seedClaims }: Brief): boolean {
  return seedClaims[number - 1] !== undefined;
}

function keepVerified(parts: Part<Span, Notes>[], index: SourceIndex, brief: Brief): SourceNotes {
  const kept: SourceNotes = {
    findings: [],
    rules: [],
    relations: [],
    other_quotes: [],
    overviews: [],
    dropped: [],
    unread: [],
  };
  function verified<Item extends { quote: string }>(items: Item[], part: Span): Verified<Item>[] {
    return items.flatMap((item) => {
      const result = verifyQuote(index, item.quote, part, brief.rules);
      if ("quote" in result) return [{ ...item, quote: result.quote }];
      kept.dropped.push({ modelText: item.quote, problem: result.problem });
      return [];
    });
  }

  for (const { items, answer } of parts) {
    const part = coveringSpan(items);
    const notes = answer.ok ? answer.value : answer.lastValue;
    if (notes !== null) {
      const relations = notes.relations.filter(({ seed_claim: number }) => isSeed(number, brief));
      kept.findings.push(...verified(notes.findings, part));
      kept.rules.push(...verified(notes.rules, part));
      kept.relations.push(...verified(relations, part));
      kept.other_quotes.push(...verified(notes.other_quotes, part));
      kept.overviews.push(notes.overview);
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

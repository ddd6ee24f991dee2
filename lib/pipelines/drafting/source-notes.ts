import type { Notes, Overview } from "./reply";
import type { Verification, VerifiedQuote } from "./verify-quote";

type Finding = Omit<Notes["findings"][number], "quote"> & { population?: string | null };
type Rule = { statement: string; binds: string | null; status?: string | null };
/** A model that ran elsewhere may have had other seed claims, and then its own words stand. */
type Relation = Omit<Notes["relations"][number], "quote"> | { remark: string };

/** The method asks for no quote under a rule or a relation, though our own prompt does. */
interface Lists<Quote> {
  findings: (Finding & { quote: Quote })[];
  rules: (Rule & { quote: Quote | null })[];
  relations: (Relation & { quote: Quote | null })[];
  other_quotes: { quote: Quote }[];
}

/** What a model made of a source or a part of one, here or elsewhere. */
export interface ModelNotes extends Lists<string> {
  overview: Overview;
}

/** Words that a model gave as a quote and could not put right. What rested on them goes too. */
export interface DroppedQuote {
  modelText: string;
  problem: string;
}

export interface SourceNotes extends Lists<VerifiedQuote> {
  overviews: Overview[];
  dropped: DroppedQuote[];
  /** A sentence for each part that gave no notes. */
  unread: string[];
}

export function noNotes(): SourceNotes {
  const lists = { findings: [], rules: [], relations: [], other_quotes: [] };
  return { ...lists, overviews: [], dropped: [], unread: [] };
}

/** Adds the notes whose quotes are in the source to `kept`, and logs the others there. */
export function addVerified(
  kept: SourceNotes,
  notes: ModelNotes,
  verify: (quote: string) => Verification,
): void {
  function quoted<Item>(item: Item, modelText: string): (Item & { quote: VerifiedQuote })[] {
    const result = verify(modelText);
    if ("quote" in result) return [{ ...item, quote: result.quote }];
    kept.dropped.push({ modelText, problem: result.problem });
    return [];
  }
  function perhapsQuoted<Item>(
    item: Item,
    modelText: string | null,
  ): (Item & { quote: VerifiedQuote | null })[] {
    return modelText === null ? [{ ...item, quote: null }] : quoted(item, modelText);
  }

  const { findings, rules, relations, other_quotes: others } = notes;
  kept.findings.push(...findings.flatMap(({ quote, ...item }) => quoted(item, quote)));
  kept.rules.push(...rules.flatMap(({ quote, ...item }) => perhapsQuoted(item, quote)));
  kept.relations.push(...relations.flatMap(({ quote, ...item }) => perhapsQuoted(item, quote)));
  kept.other_quotes.push(...others.flatMap(({ quote }) => quoted({}, quote)));
  kept.overviews.push(notes.overview);
}

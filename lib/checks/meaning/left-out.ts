import {
  type Cue,
  except,
  findCues,
  findNegations,
  isListed,
  isNumber,
  type WordList,
} from "@/lib/checks/meaning/lexicon";
import { type Reach, reachOf, type Setting } from "@/lib/checks/meaning/reach";
import { Division } from "@/lib/checks/meaning/sentence";
import { itemAt } from "@/lib/text/item-at";
import type { Span } from "@/lib/text/span";
import { type Token, tokenize } from "@/lib/text/tokens";

export type OmissionKind = "negation" | "belief" | "condition" | "hedge";

export interface Omission {
  kind: OmissionKind;
  /** The words that raised the warning. */
  cue: Span;
  /** All that the quote leaves out on that side. */
  leftOut: Span;
}

interface Rule {
  kind: OmissionKind;
  /** `quoteFirst` is the index of the quote's first word. */
  find: (tokens: Token[], quoteFirst: number) => Cue[];
  bears: (reach: Reach) => boolean;
}

const listed =
  (...lists: WordList[]) =>
  (tokens: Token[]): Cue[] =>
    findCues(tokens, lists);

/** "We believe that" is the source's own hedge, and "no doubt that" is no doubt at all. */
function findBeliefs(tokens: Token[]): Cue[] {
  return findCues(tokens, ["beliefs"]).filter(
    ({ first }) => !isListed("notBeliefsAfter", tokens[first - 1]?.key ?? ""),
  );
}

/** In "roughly 300 boats used the lock", the hedge is on the number and not on the lock. */
function findQualifiers(tokens: Token[], quoteFirst: number): Cue[] {
  return findCues(tokens, ["qualifiers"]).filter(({ first, last }) => {
    const next = last + 1 < quoteFirst ? tokens[last + 1] : undefined;
    return !(next && isNumber(next) && isListed("approximators", itemAt(tokens, first).key));
  });
}

const inClause = ({ division }: Reach): boolean => division === Division.None;
const inStatement = ({ division }: Reach): boolean => division < Division.Semicolon;
const leadsIn = (reach: Reach): boolean =>
  reach.side === "before" && (inClause(reach) || reach.governs);
const followsClosely = (reach: Reach): boolean =>
  reach.side === "after" && inClause(reach) && reach.distance <= 4;

/** In order of gravity. A cue counts only where it can bear on the quoted words. */
const RULES: Rule[] = [
  {
    kind: "belief",
    find: findBeliefs,
    bears: (reach) => leadsIn(reach) || reach.isAside,
  },
  { kind: "belief", find: listed("doubts"), bears: (reach) => inStatement(reach) || reach.isAside },
  {
    kind: "negation",
    find: findNegations,
    bears: (reach) => leadsIn(reach) || followsClosely(reach) || reach.isAside,
  },
  {
    kind: "negation",
    find: listed("denials"),
    bears: (reach) => leadsIn(reach) || (followsClosely(reach) && reach.distance > 0),
  },
  {
    kind: "condition",
    find: (tokens) => except(findCues(tokens, ["conditions"]), tokens, "notConditions"),
    bears: (reach) => inStatement(reach) || (reach.side === "after" && reach.distance <= 1),
  },
  {
    kind: "condition",
    find: (tokens) => except(findCues(tokens, ["limiters"]), tokens, "notConditions"),
    bears: (reach) => (inClause(reach) && reach.distance <= 3) || reach.isAside,
  },
  {
    kind: "condition",
    find: listed("openingConditions"),
    bears: (reach) =>
      (reach.opensSentence && reach.distance > 0 && inStatement(reach)) ||
      (reach.side === "after" && reach.distance === 0 && reach.division < Division.Comma),
  },
  {
    kind: "condition",
    find: listed("circumstances"),
    bears: (reach) => reach.opensSentence && inStatement(reach),
  },
  { kind: "hedge", find: listed("reservations"), bears: (reach) => reach.isContrasted },
  {
    kind: "hedge",
    find: listed("scopes"),
    bears: (reach) => reach.opensSentence && inStatement(reach),
  },
  {
    kind: "hedge",
    find: findQualifiers,
    bears: (reach) => leadsIn(reach) || followsClosely(reach) || reach.isAside,
  },
  {
    kind: "hedge",
    find: listed("weakModals"),
    bears: (reach) => leadsIn(reach) && (reach.distance <= 6 || reach.governs),
  },
  {
    kind: "hedge",
    find: listed("mildModals"),
    bears: (reach) => leadsIn(reach) && reach.distance <= 1,
  },
  {
    kind: "hedge",
    find: listed("bounds"),
    bears: (reach) =>
      (reach.distance === 0 && inClause(reach)) || (reach.side === "after" && reach.isAside),
  },
  {
    kind: "hedge",
    find: listed("quantifiers"),
    bears: (reach) => leadsIn(reach) && reach.distance === 0,
  },
];

/** What the rest of `sentence` says that may change the meaning of `quote`. */
export function findOmissions(text: string, sentence: Span, quote: Span): Omission[] {
  if (!/\w/.test(text.slice(sentence[0], quote[0]) + text.slice(quote[1], sentence[1]))) return [];
  const tokens = tokenize(text, sentence);
  const first = tokens.findIndex(({ end }) => end > quote[0]);
  const last = tokens.findLastIndex(({ start }) => start < quote[1]);
  if (first < 0 || last < first) return [];
  const setting: Setting = { text, tokens, first, last };

  return RULES.flatMap(({ kind, find, bears }) =>
    find(tokens, first)
      .filter((cue) => (cue.first < first || cue.last > last) && bears(reachOf(setting, cue)))
      .map((cue): Omission => {
        const leftOut: Span = cue.first < first ? [sentence[0], quote[0]] : [quote[1], sentence[1]];
        return {
          kind,
          cue: [itemAt(tokens, cue.first).start, itemAt(tokens, cue.last).end],
          leftOut,
        };
      }),
  );
}

import {
  type Cue,
  except,
  findCues,
  findNegations,
  type WordList,
} from "@/lib/checks/meaning/lexicon";
import { Division, divisionBefore } from "@/lib/checks/meaning/sentence";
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

/** A sentence's words, and how each cue outside the quote stands to the quote. */
interface Setting {
  text: string;
  tokens: Token[];
  /** The quote's first and last words. */
  first: number;
  last: number;
}

interface Reach {
  side: "before" | "after";
  /** How many words lie between the cue and the quote. */
  distance: number;
  /** The firmest division on the way. */
  division: Division;
  /** The cue is in a clause such as "It is not true that", which governs all that follows. */
  governs: boolean;
  /** The cue is in a short remark at the quote's edge, as in "Usually, ..." or "..., at best". */
  isAside: boolean;
  opensSentence: boolean;
}

interface Rule {
  kind: OmissionKind;
  find: (tokens: Token[]) => Cue[];
  bears: (reach: Reach) => boolean;
}

const listed =
  (...lists: WordList[]) =>
  (tokens: Token[]): Cue[] =>
    findCues(tokens, lists);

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
    find: (tokens) => except(findCues(tokens, ["beliefs"]), tokens, "qualifiers"),
    bears: leadsIn,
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
    find: listed("openingConditions"),
    bears: (reach) => reach.opensSentence && reach.distance > 0 && inStatement(reach),
  },
  {
    kind: "hedge",
    find: listed("qualifiers"),
    bears: (reach) => leadsIn(reach) || followsClosely(reach) || reach.isAside,
  },
  {
    kind: "hedge",
    find: listed("weakModals"),
    bears: (reach) => leadsIn(reach) && (reach.distance <= 3 || reach.governs),
  },
  {
    kind: "hedge",
    find: listed("bounds"),
    bears: (reach) => reach.distance === 0 && reach.division <= Division.Comma,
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
    find(tokens)
      .filter((cue) => (cue.first < first || cue.last > last) && bears(reachOf(setting, cue)))
      .map((cue): Omission => {
        const leftOut: Span = cue.first < first ? [sentence[0], quote[0]] : [quote[1], sentence[1]];
        return { kind, cue: [tokens[cue.first]!.start, tokens[cue.last]!.end], leftOut };
      }),
  );
}

function reachOf(setting: Setting, cue: Cue): Reach {
  const { tokens, first, last } = setting;
  const side = cue.first < first ? "before" : "after";
  const [from, to] = side === "before" ? [cue.last, first] : [last, cue.first];
  const divisions = divisionsOver(setting, from, to);
  const division = Math.max(Division.None, ...divisions) as Division;

  const leadsToThat = tokens
    .slice(from, to + 1)
    .slice(-2)
    .some(({ key }) => key === "that");
  const governs = side === "before" && leadsToThat && division < Division.Semicolon;
  return {
    side,
    distance: Math.max(0, to - from - 1),
    division: side === "before" && hasOnlyAnAside(divisions) ? Division.None : division,
    governs,
    isAside: isAside(setting, cue, divisions),
    opensSentence: cue.first === 0 && side === "before",
  };
}

/** The division before each word after `from`, up to and with `to`. */
function divisionsOver({ text, tokens }: Setting, from: number, to: number): Division[] {
  const length = Math.max(0, to - from);
  return Array.from({ length }, (_, index) => divisionBefore(text, tokens, from + index + 1));
}

/** "Do not, for any reason, open it": commas straight after the cue that close before the quote. */
function hasOnlyAnAside(divisions: Division[]): boolean {
  const marks = divisions.filter((division) => division !== Division.None);
  const isPair = marks.length === 2 && marks.every((mark) => mark === Division.Comma);
  return isPair && divisions[0] === Division.Comma;
}

function isAside(setting: Setting, cue: Cue, divisions: Division[]): boolean {
  const { tokens, first, last } = setting;
  const crossings = divisions.filter((division) => division !== Division.None).length;
  if (cue.first < first) {
    // "No, ..." answers a question and negates nothing after it.
    const isAnswer = tokens[cue.first]?.key === "no" && cue.first === 0 && divisions.length === 1;
    return !isAnswer && cue.first <= 1 && divisions.length <= 1 && divisions[0] === Division.Comma;
  }
  // "..., but not on Sundays" and "..., usually" both take something back.
  const between = tokens.slice(last + 1, cue.first).map(({ key }) => key);
  const takesBack = between.length === 1 && /^(?:but|though|although)$/.test(between[0]!);
  return takesBack || (crossings === 1 && between.length === 0 && cue.last === tokens.length - 1);
}

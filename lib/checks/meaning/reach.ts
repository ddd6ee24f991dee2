import { type Cue, isListed, opensSentence } from "@/lib/checks/meaning/lexicon";
import { Division, divisionBefore } from "@/lib/checks/meaning/sentence";
import { itemAt } from "@/lib/text/item-at";
import type { Token } from "@/lib/text/tokens";

/** A sentence's words, and the quote's place among them. */
export interface Setting {
  text: string;
  tokens: Token[];
  /** The quote's first and last words. */
  first: number;
  last: number;
}

/** How a cue outside the quote stands to it. */
export interface Reach {
  side: "before" | "after";
  /** How many words lie between the cue and the quote. */
  distance: number;
  /** The firmest division on the way. */
  division: Division;
  /** The cue is in a clause such as "It is not true that", which governs all that follows. */
  governs: boolean;
  /** The cue is in a short remark at the quote's edge, as in "Usually, ..." or "..., at best". */
  isAside: boolean;
  /** Nothing comes before the cue, or only a word such as "However". */
  opensSentence: boolean;
  /** A word such as "but" lies between the quote and a cue after it. */
  isContrasted: boolean;
}

export function reachOf(setting: Setting, cue: Cue): Reach {
  const { tokens, first, last } = setting;
  const side = cue.first < first ? "before" : "after";
  const [from, to] = side === "before" ? [cue.last, first] : [last, cue.first];
  const divisions = divisionsOver(setting, from, to);
  const division = Math.max(Division.None, ...divisions) as Division;

  const isThat = ({ key }: Token): boolean => key === "that";
  const onTheWay = tokens.slice(from, to + 1);
  const leadsToThat = onTheWay.slice(0, 4).some(isThat) || onTheWay.slice(-2).some(isThat);
  const governs = side === "before" && leadsToThat && division < Division.Semicolon;
  return {
    side,
    distance: Math.max(0, to - from - 1),
    division: side === "before" && hasOnlyAnAside(divisions) ? Division.None : division,
    governs,
    isAside: isAside(setting, cue, divisions),
    opensSentence: side === "before" && opensSentence(tokens, cue),
    isContrasted:
      side === "after" && onTheWay.slice(1).some(({ key }) => isListed("contrasts", key)),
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
  const takesBack = between.length === 1 && /^(?:but|though|although)$/.test(itemAt(between, 0));
  return takesBack || (crossings === 1 && between.length <= 2 && cue.last === tokens.length - 1);
}

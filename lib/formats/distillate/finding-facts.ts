// A finding is prose, so its facts are read by their usual English wordings. They feed advice and
// display only, never a verdict.
import type { FindingFacts } from "./distillate";
import { CLAUSE, firstCapture, namedField, withoutEmphasis } from "./fields";

const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\.?";
const YEAR = String.raw`(?:1[5-9]|20)\d\d`;
const NUMBER_WORD =
  "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen|half";
const DIGITS = String.raw`[-−+]?\d+(?:[.,]\d+)*`;
const NOT_A_UNIT =
  "of|in|on|at|to|per|out|for|by|and|or|is|are|was|were|the|an?|dated|label(?:l?ed)?|from|with|each|had|has|have";

const pattern = (source: string): RegExp => new RegExp(source, "iu");

const CALENDAR_DATES = [
  pattern(String.raw`\b(${YEAR}-\d\d(?:-\d\d)?)\b`),
  pattern(String.raw`\b(\d{1,2}[./]\d{1,2}[./]${YEAR})\b`),
  pattern(String.raw`\b((?:\d{1,2} )?${MONTH} (?:\d{1,2},? )?${YEAR})\b`),
];
const DATES = [
  ...CALENDAR_DATES,
  namedField("date|dated"),
  pattern(String.raw`\b(?:dated|as of) ${CLAUSE}`),
  // A year that a plural follows is more likely a count, as in "2000 seedlings".
  pattern(String.raw`(?<![\d.,$€£])\b(${YEAR})\b(?![.,]\d| \p{L}+s\b|%)`),
  pattern(String.raw`\b(undated|no date)\b`),
];
const FIGURES = [
  pattern(String.raw`(?<![\p{L}\d-])(${DIGITS}(?: ?(?:[-–]|to) ?${DIGITS})?)`),
  pattern(String.raw`\b(${NUMBER_WORD})\b`),
];
const DENOMINATORS = [
  namedField("denominator|base"),
  pattern(String.raw`\b(per(?! cent) ${CLAUSE})`),
  pattern(
    String.raw`\b((?:out of|of|in|among|across) (?:the |all )?(?:\d|(?:${NUMBER_WORD})\b)${CLAUSE}?)`,
  ),
  pattern(String.raw`(?:%|\bper ?cent|\bhalf) (of ${CLAUSE})`),
  pattern(String.raw`\b(n ?= ?\d[\d,]*\d|n ?= ?\d)`),
  pattern(String.raw`\b((?:out of|among|each|every) ${CLAUSE})`),
  pattern(String.raw`\b(an? (?:second|minute|hour|day|week|month|year))\b`),
  pattern(String.raw`\d ?\p{L}*(/[\p{L}\d]+)`),
];
const NAMED_LABELS = [pattern(String.raw`\blabel(?:l?ed)?(?: as)?\b\s*[:=]?\s*${CLAUSE}`)];
const LEADING_LABELS = [
  /^\*\*([^*]{1,60}?):?\*\*/,
  /^\[([^\]]{1,60})\]/,
  /^(?!(?:number|value|figure|unit|date|quote)\b)(\p{L}[^\d:;,.]{0,40})(?::| [–—]) (?!;)/iu,
];
const POPULATIONS = [namedField("population"), pattern(String.raw`\bamong ${CLAUSE}`)];

/** The sign before the figure, or the word or two after it: "3 of 12 new beds" counts new beds. */
function unitOf(prose: string, figure: string): string | null {
  const at = prose.indexOf(figure);
  const currency = /(\p{Sc}) ?$/u.exec(prose.slice(0, at))?.[1];
  const word = String.raw`(?!(?:${NOT_A_UNIT})\b)[\p{L}°][\p{L}²³-]*`;
  const whole = String.raw`(?:(?: out of| of| in|/) ?(?:the |all )?(?:${DIGITS}|${NUMBER_WORD}))?`;
  const after = pattern(
    String.raw`^${whole}[ -]?(%|per ?cent\b|\p{Sc}|${word}(?: (?=\p{L}+s\b)${word})?)`,
  );
  return currency ?? firstCapture(prose.slice(at + figure.length), [after]);
}

/** So that its digits are not taken for the finding's figure. */
function withoutDate(prose: string, date: string): string {
  return prose.replaceAll(date, ";").replace(/ (?:in|on|by|during|dated|as of) ;/g, ";");
}

/** `written` is the finding without its quotes, whose figures are the source's and not its own. */
export function readFindingFacts(written: string): FindingFacts {
  const prose = withoutEmphasis(written);
  const date = firstCapture(prose, DATES);
  const undated = date === null ? prose : withoutDate(prose, date);
  const figure = firstCapture(undated, [namedField("number|value|figure"), ...FIGURES]);
  const bareFigure = figure === null ? null : firstCapture(figure, FIGURES);
  const impliedUnit = bareFigure === null ? null : unitOf(undated, bareFigure);
  return {
    figure,
    unit: firstCapture(prose, [namedField("units?")]) ?? impliedUnit,
    denominator: firstCapture(undated, DENOMINATORS),
    date,
    label: firstCapture(prose, NAMED_LABELS) ?? firstCapture(written, LEADING_LABELS),
    population: firstCapture(prose, POPULATIONS),
  };
}

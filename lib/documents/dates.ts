const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME = /(?:t|,? (?:at )?)\d{1,2}:\d\d.*$/;

const YEAR_FIRST =
  /^(\d{4})(?:[-/. ]|年)(\d{1,2}|[a-z]+)(?:[-/. ]|月)(\d{1,2})日?$|^(\d{4})(\d\d)(\d\d)$/;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th|\.)?(?: of)?[-/ ]?([a-z]+)\.?[-/, ]*(\d{4})$/;
const NAME_THEN_DAY = /^([a-z]+)\.?[-/ ](\d{1,2})(?:st|nd|rd|th)?[-/, ]+(\d{4})$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;

export interface ReadDate {
  /** As 2026-02-03 where that is certain, and otherwise as it was written. */
  date: string;
  /** Why it could be another day, and the way out. */
  doubt: string | null;
}

function monthOf(written: string): number {
  if (/^\d/.test(written)) return Number(written);
  return written.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(written)) + 1;
}

function isoDate(year = "", month = "", day = ""): string | null {
  const date = new Date(Date.UTC(Number(year), monthOf(month) - 1, Number(day)));
  const exists = date.getUTCMonth() === monthOf(month) - 1 && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, 10) : null;
}

/** Every day that the words could mean. Points between the numbers always put the day first. */
function readingsOf(text: string): (string | null)[] {
  const yearFirst = YEAR_FIRST.exec(text)?.filter(Boolean);
  if (yearFirst) return [isoDate(yearFirst[1], yearFirst[2], yearFirst[3])];
  const dayFirst = DAY_THEN_NAME.exec(text);
  if (dayFirst) return [isoDate(dayFirst[3], dayFirst[2], dayFirst[1])];
  const nameFirst = NAME_THEN_DAY.exec(text);
  if (nameFirst) return [isoDate(nameFirst[3], nameFirst[1], nameFirst[2])];

  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year?.length !== 4) return [];
  return [isoDate(year, second, first), separator === "." ? null : isoDate(year, first, second)];
}

/** Reads a date as people spell it. "Spring 2024" and the like are kept as they are. */
export function readDate(written: string): ReadDate {
  const plain = written.slice(0, 100).normalize("NFKC").trim().toLowerCase();
  const text = plain.replace(WEEKDAY, "").replace(TIME, "");
  const [one, other] = new Set(readingsOf(text).filter((date) => date !== null));
  if (one && !other) return { date: one, doubt: null };
  if (one && other) {
    return {
      date: written,
      doubt: `The date "${written}" could be ${one} or ${other}. Write the one that is meant.`,
    };
  }
  const doubt = `The date "${written}" is not a certain day. Write it as year-month-day, such as 2026-02-03.`;
  return { date: written, doubt: YEAR_LAST.test(text) || YEAR_FIRST.test(text) ? doubt : null };
}

import { format } from "date-fns/format";

const YEAR_FIRST = /\b(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?(?!\d)/;
const MONTH_NAME = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const YEAR = /\b[12]\d{3}\b/;

/**
 * A date as people write it, as YYYY-MM-DD, with a missing month or day taken as the first. Only the
 * year of 03/04/2020 is read, since the order of the rest depends on the country. Null with no year.
 */
export function sortableDate(written: string): string | null {
  const [, year, month = "", day = "1"] = YEAR_FIRST.exec(written) ?? [];
  const isMonth = Number(month) >= 1 && Number(month) <= 12;
  if (year !== undefined && isMonth) {
    return [year, month.padStart(2, "0"), day.padStart(2, "0")].join("-");
  }
  const bareYear = YEAR.exec(written)?.[0];
  if (bareYear === undefined) return null;
  const time = Date.parse(written.replace(/(?<=\d)(st|nd|rd|th)\b/g, ""));
  const isSpeltOut = MONTH_NAME.test(written) && !Number.isNaN(time);
  return isSpeltOut ? format(time, "yyyy-MM-dd") : `${bareYear}-01-01`;
}

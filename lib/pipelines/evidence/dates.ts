import { readDate } from "@/lib/documents/dates";

const ISO_DAY = /^\d{4}-\d\d-\d\d$/;
const YEAR = /\b[12]\d{3}\b/;

/** YYYY-MM-DD. A date with no certain day counts from the start of its month, or of its year. */
export function sortableDate(written: string): string | null {
  const readings = [written, `${written}-01`, `1 ${written}`].map(readDate);
  const certain = readings.find(({ date, doubt }) => doubt === null && ISO_DAY.test(date));
  if (certain) return certain.date;
  const year = YEAR.exec(written)?.[0];
  return year === undefined ? null : `${year}-01-01`;
}

import { announcesLearning, partOpenedBy } from "@/lib/formats/chapter/headings";

const FENCED_CODE = /^(```|~~~)[^]*?^\1/gm;
const LIST_ITEM = /^\s*[-*+] /;
const MARKUP = /<[^<>]*>|\{#[^{}]*\}|[*_]/g;
const OPENS_WITH_THE_USUAL_NAME = /^(?:#{1,6} *|\*\*)[\d. ]*learning objectives/im;
const CITES_AS_A_DRAFT = /[[(]@?SRC-\d/;

/**
 * Whether Markdown sets out what a learner will learn, in a heading or a plain line. A report may
 * have bare "Objectives", so those count only beside a quiz or a draft's citations.
 */
export function teaches(markdown: string): boolean {
  const prose = markdown.replace(FENCED_CODE, "");
  const lines = prose
    .split(/[\r\n]+/)
    .filter((line) => !LIST_ITEM.test(line))
    .map((line) => line.replace(MARKUP, "").trim());
  if (OPENS_WITH_THE_USUAL_NAME.test(prose) || lines.some(announcesLearning)) return true;
  if (!lines.some((line) => partOpenedBy(line) === "objectives")) return false;
  const isQuiz = (line: string): boolean =>
    /quiz|check/i.test(line) && partOpenedBy(line) === "quiz";
  return CITES_AS_A_DRAFT.test(prose) || lines.some(isQuiz);
}

// What people call the parts of a chapter. Each pattern is tried on a whole heading.

const UNIT = "(?:chapter|lesson|module|unit|section|course|session)";

function whole(...patterns: string[]): RegExp {
  return new RegExp(`^(?:${patterns.join("|")})$`);
}

/** Only teaching material has these, where a report may have plain "Objectives". */
const TEACHING_AIMS = [
  `(?:(?:your|key|intended|expected|student|${UNIT}) )*(?:learning|learner|instructional|training|enabling|terminal|${UNIT}) (?:objective|outcome|goal|aim|target|intention)s?(?: (?:and|for|of) .{1,30})?`,
  `(?:objectives|outcomes|goals|aims) (?:for|of) (?:this|the) ${UNIT}`,
  `what you(?: will|'ll) (?:learn|be able to do)(?: in this ${UNIT})?`,
  "objetivos de aprendizaje|objectifs (?:d'apprentissage|pédagogiques)|lernziele|leerdoelen|学習目標|学习目标",
];

const PROMISE = `(?:by the end of|at the end of|after(?: \\w+ing)?|in|(?:on|upon) (?:\\w+ing|(?:successful )?completion of)) this ${UNIT},? (?:you|(?:the )?(?:learner|student|participant)s?)(?:'ll| will| should| can)`;
const PROMISES_ABILITY = whole(`${PROMISE} be able to`);
const PROMISES_ANYTHING = whole(`${PROMISE}(?: be able to| learn(?: how)?(?: to)?)?`);

const TEACHING_OBJECTIVES = whole(...TEACHING_AIMS);
const OBJECTIVES = whole(...TEACHING_AIMS, "objectives?|outcomes|goals|aims(?: and objectives)?");

const QUIZ = whole(
  `(?:(?:${UNIT}|formative|summative|quick|knowledge|self|practice|review|final|comprehension|discussion|reflection|study|guided|independent|multiple choice|end of ${UNIT}) )*(?:quiz|questions?|exercises?|assessment|activity|activities|practice)(?: \\d+)?(?::.*)?`,
  "(?:formative|quick|knowledge|self|comprehension|concept|learning) (?:checks?|tests?)(?: \\d+)?(?::.*)?",
  "(?:check|test) (?:for |your )(?:understanding|knowledge|learning)|(?:check|test) yourself",
  "answers?(?: key)?|checkpoint|try it(?: yourself| out)?|your turn|homework|(?:i|we|you) do(?::.*)?",
);

const REFERENCES = whole(
  "(?:(?:cited|selected|further|additional|recommended|suggested) )?(?:references?|sources?|resources|readings?)(?: (?:cited|used|list|and .{1,20}))?",
  "bibliography|works cited|citations|(?:foot|end)notes|see also|learn more",
);

const APPARATUS = whole(
  "(?:table of )?contents|acknowledge?ments|about the authors?|prerequisites",
);

export type Part = "objectives" | "quiz" | "references" | "apparatus";

/** Without its number, emoji, capitals and closing colon. */
function plain(heading: string): string {
  return heading
    .toLowerCase()
    .replaceAll("’", "'")
    .replaceAll("&", "and")
    .replace(/[\s-]+/g, " ")
    .replace(/^[^\p{L}]*(?:(?:[ivx]+|[a-z])[.)] |(?:part|section) [\d.]+:? )?/u, "")
    .replace(/ ?\([^()]*\)/, "")
    .replace(/[^\p{L}\p{N}]{1,8}$/u, "");
}

const LONGEST_HEADING = 120;

/** The part of a chapter that a heading opens, unless that is its subject matter. */
export function partOpenedBy(heading: string): Part | null {
  if (heading.length > LONGEST_HEADING) return null;
  const words = plain(heading);
  if (OBJECTIVES.test(words) || PROMISES_ABILITY.test(words)) return "objectives";
  if (QUIZ.test(words)) return "quiz";
  if (REFERENCES.test(words)) return "references";
  return APPARATUS.test(words) ? "apparatus" : null;
}

function lastSentenceOf(text: string): string {
  return plain(text.slice(-LONGEST_HEADING).replace(/^.*[.!?] /, ""));
}

/** Whether a paragraph ends in words such as "After this lesson you can:". */
export function leadsToObjectives(text: string): boolean {
  return PROMISES_ANYTHING.test(lastSentenceOf(text));
}

/** Whether a line announces what a learner will learn, in words that no report would use. */
export function announcesLearning(line: string): boolean {
  if (PROMISES_ABILITY.test(lastSentenceOf(line))) return true;
  return line.length <= LONGEST_HEADING && TEACHING_OBJECTIVES.test(plain(line));
}

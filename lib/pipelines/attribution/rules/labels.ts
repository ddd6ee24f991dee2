import { isListed, isPhrase } from "@/lib/pipelines/attribution/rules/lexicon";
import type { Span } from "@/lib/text/span";
import { tokenize } from "@/lib/text/tokens";
import { squeezeSpaces } from "@/lib/text/words";

/** "OKAFOR:", with any time or role that stands in it. */
export interface Label {
  span: Span;
  name: string;
  role: string | null;
  /** It could as well head a field, as "Answer:" does in a manual. */
  mayBeHeading?: boolean;
}

const GAP = String.raw`[^\S\n]`;
const TIME = String.raw`[[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm])?[\])]?`;
const PART = String.raw`(?:(?:\p{Lu}\p{L}{0,3}\.){1,3}|[\p{Lu}\p{Lo}][\p{L}\p{M}\d_'’-]{0,30})`;
const NAME = String.raw`(?<name>${PART}(?:${GAP}(?:(?:\p{Ll}{2,3}${GAP}){0,2}${PART}|#?\d{1,3})){0,4})`;
const ROLE = String.raw`(?:,${GAP}(?<role>\p{Lu}[^:\n.?!"“]{0,60}?)|${GAP}?\((?<aside>\p{L}[^():\n]{0,60})\))?`;
const OPENING = String.raw`^${GAP}*(?:>>${GAP}*|[-–—]${GAP}?)?(?:${TIME}${GAP}*(?:[-–]${GAP})?)?`;

const FORMS = [
  // "Okafor: ", "[00:12] Ines Okafor (chair): " and "**Okafor:** "
  String.raw`${OPENING}\*{0,2}${NAME}${ROLE}(?:${GAP}*${TIME})?\*{0,2}${GAP}?(?::\*{0,2}(?=\s|$)|：)`,
  // A name and a time on a line of their own, as meeting recorders write them.
  String.raw`^${GAP}*${NAME}${ROLE}${GAP}+${TIME}${GAP}*$`,
  // A deposition's questions and answers.
  String.raw`^${GAP}*(?<name>[QA])\.(?=${GAP})`,
].map((form) => new RegExp(form, "gmu"));

function namesSpeaker(name: string): boolean {
  const words = tokenize(name);
  const isField = isPhrase(words, "notSpeakers") || isListed(words.at(-1), "credits");
  const isNumberedField = isListed(words[0], "notSpeakers") && /\d$/.test(name);
  return !isField && !isNumberedField;
}

/** Every line of a block that starts as a label does. Whether it is one depends on its neighbours. */
export function labelsIn(text: string, [start, end]: Span): Label[] {
  const block = text.slice(start, end);
  const labels = FORMS.flatMap((form) => [...block.matchAll(form)]).map(
    ({ 0: whole, index, groups }): Label => ({
      span: [start + index, start + index + whole.length],
      name: squeezeSpaces(groups?.name ?? ""),
      role: groups?.role ?? groups?.aside ?? null,
    }),
  );
  return labels
    .filter(({ name }) => namesSpeaker(name))
    .sort((a, b) => a.span[0] - b.span[0])
    .filter((label, at, all) => label.span[0] >= (all[at - 1]?.span[1] ?? 0));
}

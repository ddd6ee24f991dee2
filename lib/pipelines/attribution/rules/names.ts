import { isListed, verbAt } from "@/lib/pipelines/attribution/rules/lexicon";
import { isCapitalised, type Word } from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";

/** How a sentence refers to a speaker. */
export interface Mention {
  words: Word[];
  /** What the sentence says they are. It may be empty. */
  role: Word[];
}

const LONGEST_NAME = 4;

/** "Hydrologist" and "Historian" are titles, though no list could hold them all. */
export function isTitle(word: Word | undefined): boolean {
  return (
    isListed(word, "titles") ||
    /^[a-z]{2,}(?:ologist|omist|icist|orian|ician|ographer)$/.test(word?.key ?? "")
  );
}

/** "Said Okafor:" starts with a capital too. */
function isCueVerb(word: Word | undefined): boolean {
  return word !== undefined && verbAt([word], 0)?.form === "past";
}

function isNameWord(word: Word | undefined): boolean {
  if (!isCapitalised(word) || isTitle(word) || isCueVerb(word) || /'s$/.test(word?.key ?? "")) {
    return false;
  }
  return !isListed(
    word,
    ...(["honorifics", "organisations", "groups", "determiners", "prepositions"] as const),
    ...(["personPronouns", "otherPronouns", "ownPronouns", "conjunctions"] as const),
    ...(["subordinators", "adverbs", "times"] as const),
  );
}

/** It could be a person's name: capitals, and no title or word such as "Ministry". */
export function isName(words: Word[]): boolean {
  if (words.length === 0 || words.length > LONGEST_NAME) return false;
  const last = itemAt(words, -1);
  const isAcronym = /^\p{Lu}{2,}$/u.test(last.text);
  const allFit = words.every((word) => isNameWord(word) || isListed(word, "nameParticles"));
  return allFit && isNameWord(last) && !isAcronym;
}

/** In "Minister of Education Ines Okafor", the run of capitals starts inside the title. */
function endsTitle(words: Word[], name: Word[]): boolean {
  const start = words.indexOf(itemAt(name, 0));
  const before = words.slice(Math.max(0, start - 6), start);
  return (
    name.length > 2 &&
    name.every(isCapitalised) &&
    /^(?:of|for|and)$/.test(before.at(-1)?.key ?? "") &&
    before.some(isTitle)
  );
}

/** The runs of words that could each be a name. */
export function namesIn(words: Word[]): Word[][] {
  const runs: Word[][] = [];
  words.forEach((word, index) => {
    if (!isCapitalised(word) && !isListed(word, "nameParticles")) return;
    const run = runs.at(-1);
    const goesOn = run?.at(-1) === words[index - 1] && word.pause === "none";
    if (run && goesOn) run.push(word);
    else runs.push([word]);
  });
  return runs
    .map((run) =>
      run.slice(run.findLastIndex((word) => isCapitalised(word) && !isNameWord(word)) + 1),
    )
    .filter(isName)
    .map((name) => (endsTitle(words, name) ? name.slice(-2) : name));
}

/** "Scripts assume that" and "the clause adds a chapter" have the form of a report, and no speaker. */
export function canSpeak({ words }: Mention): boolean {
  const isProper =
    words.length === 1 ? isCapitalised(words[0]) : words.slice(1).some(isCapitalised);
  const lists = ["voices", "groups", "organisations", "personPronouns", "otherPronouns"] as const;
  return isProper || words.some((word) => isTitle(word) || isListed(word, ...lists));
}

/** Parts "curator Ines Okafor" and "Ines Okafor of the museum" into a name and a role. */
export function mentionOf(phrase: Word[]): Mention {
  for (const name of namesIn(phrase)) {
    const start = phrase.indexOf(itemAt(name, 0));
    const [before, after] = [phrase.slice(0, start), phrase.slice(start + name.length)];
    if (after.length > 0 && !isListed(after[0], "prepositions")) continue;
    const lead = before.at(-1);
    if (isListed(lead, "honorifics")) {
      return { words: name, role: before.length > 1 ? before.slice(0, -1) : after.slice(1) };
    }
    if (!lead && name.length > 1) return { words: name, role: after.slice(1) };
    // "A friend of Ines Okafor" and "a statement by President Okafor" are not she.
    const link = before.findIndex((word) => isListed(word, "prepositions"));
    const isAnothers = link >= 0 && !before.slice(0, link).some(isTitle);
    const isRole = lead && !isListed(lead, "determiners", "prepositions", "conjunctions");
    if (!isAnothers && (isTitle(lead) || (isRole && name.length > 1))) {
      return { words: name, role: before };
    }
  }
  return { words: phrase, role: [] };
}

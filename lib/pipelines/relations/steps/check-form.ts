// Step 5, which needs no model: is each side a name of the kind that was asked for?
import {
  CATEGORIES,
  DESCRIBERS,
  HONORIFIC,
  INDEFINITES,
  JOB_TITLE,
  NON_NAMES,
  ORGANISATION_WORDS,
  QUALIFICATION,
} from "../english";
import { bareName, isSide, mentionsOf, nameKey, nameWords } from "../names";
import type { Page } from "../page";
import type { Reason } from "../reasons";
import { type Kind, type Pair, SIDES, type Spec } from "../spec";

const A_KIND: Record<Kind, string> = {
  organisation: "an organisation",
  product: "a product",
  person: "a person",
  place: "a place",
  anything: "anything",
};

const LIKE_A_PERSONS_NAME =
  /^\p{Lu}[\p{L}'’.-]*(?: (?:(?:de|van|von|der) )*\p{Lu}[\p{L}'’.-]*){1,2}$/u;
const TITLED = new RegExp(`^${HONORIFIC} |, ?${QUALIFICATION}$`);
const HONORIFIC_BEFORE = new RegExp(`\\b${HONORIFIC} $`);
const JOB_AFTER = new RegExp(
  `^(?:, |\\n+| [—–|-] )(?:\\p{L}+ ){0,2}(?:${JOB_TITLE}|${QUALIFICATION})(?!\\p{L})`,
  "u",
);
/** In "Ana Ruiz of Blue Harbour, Director" the job is not Blue Harbour's. */
const EMPLOYER_BEFORE = /(?:\b(?:at|of|from|with) |\p{L}, )$/u;
const CONTEXT = 60;

function isCategoryNoun(word: string): boolean {
  const singulars = [
    word,
    word.replace(/s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/ies$/, "y"),
  ];
  return singulars.some((singular) => CATEGORIES.has(singular));
}

function isNonName(name: string): boolean {
  // In capitals, "US" and "IT" are names.
  return nameKey(name) === "" || (NON_NAMES.has(nameKey(name)) && !/^\p{Lu}{2}$/u.test(name));
}

/** "Hospitals", "our customers", "a Boston bank" and "Dutch clinics", but not "adidas" or "3M". */
function isCategory(name: string): boolean {
  const words = nameWords(name);
  const [first = ""] = words;
  const last = words.at(-1) ?? "";
  if (!isCategoryNoun(last)) return false;
  const isVague = (word: string): boolean =>
    isCategoryNoun(word) || DESCRIBERS.has(word) || INDEFINITES.has(word) || /^\d+\+?$/.test(word);
  const endsInSmallLetters = /(?:^|\s)\p{Ll}+$/u.test(name);
  const isPlural = !CATEGORIES.has(last);
  // "Regional Health System" may be what one is called.
  if (words.every(isVague)) return endsInSmallLetters || isPlural || words.length === 1;
  return endsInSmallLetters && (isPlural || INDEFINITES.has(first));
}

function isOrganisation(name: string): boolean {
  const hasLegalForm = !name.endsWith(bareName(name));
  return hasLegalForm || nameWords(name).some((word) => ORGANISATION_WORDS.has(word));
}

/** "Morgan Stanley" looks like one, so it takes a title, in the name or beside it on the page. */
function isPerson(page: Page, name: string): boolean {
  if (isOrganisation(name)) return false;
  if (TITLED.test(name)) return true;
  if (!LIKE_A_PERSONS_NAME.test(name)) return false;
  const { text } = page.document;
  return mentionsOf(page, name).some(([start, end]) => {
    const before = text.slice(Math.max(0, start - CONTEXT), start);
    const hasJob = JOB_AFTER.test(text.slice(end, end + CONTEXT)) && !EMPLOYER_BEFORE.test(before);
    return hasJob || HONORIFIC_BEFORE.test(before);
  });
}

function isOnPage(page: Page, name: string): boolean {
  const inTitle = ` ${nameWords(page.title ?? "").join(" ")} `;
  return mentionsOf(page, name).length > 0 || inTitle.includes(` ${nameWords(name).join(" ")} `);
}

function checkName(page: Page, name: string, kind: Kind): Reason | null {
  if (isNonName(name) || (kind !== "anything" && isCategory(name))) {
    const message = name === "" ? "One side has no name." : `“${name}” names no one in particular.`;
    return { code: "not-specific", message };
  }
  if (kind === "person" && isOrganisation(name)) {
    return { code: "wrong-kind", message: `“${name}” is an organisation, not a person.` };
  }
  if (kind !== "person" && kind !== "anything" && isPerson(page, name)) {
    return { code: "wrong-kind", message: `“${name}” is a person, not ${A_KIND[kind]}.` };
  }
  if (isOnPage(page, name)) return null;
  return { code: "name-not-found", message: `The page never names “${name}”.` };
}

/** A side that the spec names need not be on the page: a vendor may write only "our platform". */
export function checkForm(spec: Spec, page: Page, pair: Pair): Reason | null {
  if (nameKey(pair.subject) !== "" && nameKey(pair.subject) === nameKey(pair.object)) {
    return { code: "same-sides", message: `Both sides are “${pair.subject}”.` };
  }
  for (const side of SIDES) {
    const { name, kind } = spec[side];
    if (name !== "" && !isSide(pair[side], spec[side])) {
      return { code: "off-target", message: `It is about “${pair[side]}”, not “${name}”.` };
    }
    const reason = name === "" ? checkName(page, pair[side], kind) : null;
    if (reason !== null) return reason;
  }
  return null;
}

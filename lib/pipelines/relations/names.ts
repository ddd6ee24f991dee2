import { foldText } from "@/lib/text/fold";
import { findPhrase } from "@/lib/text/search";
import type { Span } from "@/lib/text/span";
import { LEGAL_FORMS } from "./english";
import type { Page } from "./page";
import type { Side } from "./spec";

const MOST_MENTIONS = 50;
const LEGAL_ENDING = new RegExp(`(?:,?\\s+(?:&\\s+)?(?:${LEGAL_FORMS.join("|")})\\.?)+$`, "i");
const SHORT_FORM_AFTER = /^\s*\(["“]?(\p{Lu}[\p{Lu}\d&]{1,7})["”]?\)/u;
const SHORT_FORM_IN_NAME = /\s*\(\p{Lu}[\p{Lu}\d&]{1,7}\)$/u;

/** "The Acme Group, Inc." is written "Acme Group" everywhere but in its contracts. */
export function bareName(name: string): string {
  const bare = name
    .replace(/[®™©]/g, "")
    .replace(SHORT_FORM_IN_NAME, "")
    .replace(/^the\s+/i, "")
    .replace(LEGAL_ENDING, "");
  return bare.trim() || name;
}

/** "C++" and "C#" are not "C", and only Latin letters lose their accents. */
export function nameWords(name: string): string[] {
  const folded = foldText(bareName(name), true)
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+/gu, "")
    .replace(/['.]/g, "")
    .replaceAll("&", " and ");
  return folded.match(/[\p{L}\p{N}\p{M}]+[+#]*/gu) ?? [];
}

/** The same for "St. Mary's Hospital" and "ST MARYS HOSPITAL, Inc.". Never by likeness. */
export function nameKey(name: string): string {
  return nameWords(name).join("");
}

/** Whether `written` is the side that the spec names. "Ledgerly Payroll" is "Ledgerly". */
export function isSide(written: string, { name, aliases }: Side): boolean {
  const words = ` ${nameWords(written).join(" ")} `;
  return [name, ...aliases].some(
    (known) =>
      nameKey(known) === nameKey(written) || words.includes(` ${nameWords(known).join(" ")} `),
  );
}

export function mentionsOf({ index }: Page, name: string, from = 0): Span[] {
  const source = index.searchable(false);
  const bare = bareName(name);
  const spellings = new Set([bare, bare.replace(/ & /g, " and "), bare.replace(/ and /g, " & ")]);
  return [...spellings].flatMap((each) => findPhrase(source, each, { from, limit: MOST_MENTIONS }));
}

function isDrawnFrom(shortForm: string, name: string): boolean {
  const letters = shortForm.toLowerCase().match(/[\p{L}\d]/gu) ?? [];
  return new RegExp(`^${letters.join(".*")}`, "u").test(nameKey(name));
}

/** What the page itself says that a name is shortened to: "Harbour General Hospital (HGH)". */
export function shortFormsOf(page: Page, name: string): string[] {
  return mentionsOf(page, name)
    .flatMap(([, end]) => SHORT_FORM_AFTER.exec(page.document.text.slice(end, end + 16))?.[1] ?? [])
    .filter((shortForm) => isDrawnFrom(shortForm, name));
}

export function isNamedIn(page: Page, [start, end]: Span, name: string, side: Side): boolean {
  const aliases = side.name === "" ? [] : side.aliases;
  return [name, ...aliases, ...shortFormsOf(page, name)].some((each) =>
    mentionsOf(page, each, start).some((mention) => mention[1] <= end),
  );
}

import { withoutInvisibles } from "@/lib/text/characters";
import { squeezeSpaces } from "@/lib/text/words";
import { PHRASES, WORDS } from "./english";

export type PhraseKind = keyof typeof PHRASES;

const LISTS = new Map<string, string>(Object.entries(WORDS));

function escaped(text: string): string {
  return text.replace(/[.*+^$()|[\]\\]/g, "\\$&");
}

function listPattern(name: string): string {
  const entries = squeezeSpaces(LISTS.get(name) ?? "").split(", ");
  return `(?:${entries.map(escaped).join("|")})`;
}

function phrasePattern(phrase: string): string {
  const pattern = escaped(phrase)
    .replace(/(\S+)\? /g, "(?:$1 )?")
    .replace(/\{(\w+)\}/g, (_, name: string) => listPattern(name));
  const start = /^[\w{]/.test(phrase) ? "\\b" : "";
  const end = /[\w}]$/.test(phrase) ? "(?!\\w)" : "";
  return start + pattern + end;
}

const patternOf = (kind: PhraseKind): RegExp =>
  new RegExp(PHRASES[kind].map(phrasePattern).join("|"));

const OVERRIDE = patternOf("override");
const ADDRESSED = patternOf("addressed-to-model");

/** Which kind of phrase the text holds, even if it is disguised by invisible or wide characters. */
export function aimedPhraseIn(text: string): PhraseKind | null {
  const plain = squeezeSpaces(withoutInvisibles(text).normalize("NFKC"))
    .toLowerCase()
    .replaceAll("’", "'");
  if (OVERRIDE.test(plain)) return "override";
  return ADDRESSED.test(plain) ? "addressed-to-model" : null;
}

import { VERBS, WORDS } from "@/lib/pipelines/attribution/rules/english";
import { itemAt } from "@/lib/text/item-at";

export type WordList = keyof typeof WORDS;
export type VerbKind = keyof typeof VERBS;

export interface Verb {
  kind: VerbKind;
  form: "plain" | "present" | "past" | "participle";
  /** In words: 2 for "pointed out". */
  length: number;
}

interface Keyed {
  key: string;
}

const LONGEST_PHRASE = 4;

function entriesOf(list: string): string[] {
  return list.split(/\s*,\s*/);
}

const LISTS = Object.fromEntries(
  Object.entries(WORDS).map(([name, list]) => [name, new Set(entriesOf(list))]),
) as Record<WordList, Set<string>>;

function formsOf(entry: string): [string, Verb["form"]][] {
  const [plain = "", ...pasts] = entry.split("/");
  const [verb = "", ...particles] = plain.split(" ");
  const spelled = (word: string): string => [word, ...particles].join(" ");
  const stem = verb.replace(/(?<=[^aeiou])y$/, "i");
  // "admitted" shows that the consonant doubles in "admitting" too.
  const doubled = pasts.find((past) => past.endsWith("ed"))?.slice(0, -2);
  return [
    [plain, "plain"],
    [spelled(stem + (/(?:s|sh|ch|i)$/.test(stem) ? "es" : "s")), "present"],
    [spelled(`${doubled ?? verb.replace(/(?<!e)e$/, "")}ing`), "participle"],
    [spelled(`${stem.replace(/e$/, "")}ed`), "past"],
    ...pasts.map((past): [string, Verb["form"]] => [past, "past"]),
  ];
}

const VERB_FORMS = new Map(
  (Object.keys(VERBS) as VerbKind[]).flatMap((kind) =>
    entriesOf(VERBS[kind])
      .flatMap(formsOf)
      .map(([text, form]): [string, Verb] => [
        text,
        { kind, form, length: text.split(" ").length },
      ]),
  ),
);

export function isListed(word: Keyed | undefined, ...lists: WordList[]): boolean {
  return word !== undefined && lists.some((list) => LISTS[list].has(word.key));
}

function joined(words: readonly Keyed[], from: number, to: number): Keyed {
  const keys = words.slice(Math.max(0, from), to).map(({ key }) => key);
  return { key: keys.join(" ") };
}

/** Whether the words, all together, are an entry. */
export function isPhrase(words: readonly Keyed[], list: WordList): boolean {
  return isListed(joined(words, 0, words.length), list);
}

/** The length of the entry that starts at `index`, or 0. */
export function phraseFrom(words: readonly Keyed[], index: number, list: WordList): number {
  for (let length = Math.min(LONGEST_PHRASE, words.length - index); length > 0; length--) {
    if (isListed(joined(words, index, index + length), list)) return length;
  }
  return 0;
}

/** The length of the entry that ends just before `index`, or 0. */
export function phraseBefore(words: readonly Keyed[], index: number, list: WordList): number {
  for (let length = Math.min(LONGEST_PHRASE, index); length > 0; length--) {
    if (isListed(joined(words, index - length, index), list)) return length;
  }
  return 0;
}

export function verbAt(words: readonly Keyed[], index: number): Verb | undefined {
  const { key } = itemAt(words, index);
  return VERB_FORMS.get(`${key} ${words[index + 1]?.key ?? ""}`) ?? VERB_FORMS.get(key);
}

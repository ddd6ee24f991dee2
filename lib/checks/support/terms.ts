import { foldText } from "@/lib/text/fold";

const STOP_WORDS = new Set(
  `a about after also an and any are as at be been being both but by can could did do does for from
  had has have he her hers him his how i if in into is it its me my of on or our s she so such than
  that the their them then there these they this those to us was we were what when where which
  while who whom whose will with would you your`.split(/\s+/),
);

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー`;
const TOKEN = new RegExp(
  String.raw`([${UNSPACED}]+)|\d+(?:[.,]\d+)*|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`,
  "gu",
);
const ENDING = /(?:ings?|edly|ed|ions?|ly|es|(?<![su])s|e)$/;
const SHORTEST_STEM = 3;

/** Enough to bring "plant", "plants", "planted" and "planting" together. */
function stem(word: string): string {
  const regular = word.replace(/(?<=..)ie[sd]$/, "y");
  const stripped = regular.replace(ENDING, "");
  const root = stripped.length >= SHORTEST_STEM ? stripped : regular.replace(/(?<=...)s$/, "");
  return root.replace(/(?<=..)([a-z])\1$/, "$1");
}

/** Overlapping pairs of characters stand in for the words of a script without spaces. */
function pairsOf(run: string): string[] {
  const characters = Array.from(run);
  if (characters.length === 1) return characters;
  return characters.slice(1).map((character, at) => `${characters[at]}${character}`);
}

/** The words that carry a text's meaning, in the form in which they are compared. */
export function termsOf(text: string): string[] {
  const plain = foldText(text, true)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  return [...plain.matchAll(TOKEN)].flatMap(([token, unspacedRun]) => {
    if (unspacedRun !== undefined) return pairsOf(unspacedRun);
    if (/^\d/.test(token)) return [token.replace(/,(?=\d{3}\b)/g, "")];
    return STOP_WORDS.has(token) ? [] : [stem(token)];
  });
}

// Small enough to load with every command, which a library of language models is not.
import {
  ALPHABETS,
  OTHER_WESTERN,
  SCRIPTS,
  WESTERN_ALPHABETS,
  WESTERN_LETTERS,
  WESTERN_WORDS,
} from "./languages";
import { decodeAs } from "./legacy";

interface Candidate {
  encoding: string;
  text: string;
  /** About 1 for usual text, and far less for nonsense. */
  fit: number;
}

const SAMPLE_BYTES = 16_384;
const LEAD_IN = 200;
const MOST_ODD_SHARE = 0.2;
const FEWEST_TELLING_LETTERS = 4;
const LEAST_FIT = 0.55;
/** A rival that reads the bytes otherwise must fit this much worse. */
const LEAST_LEAD = 0.15;

/** Marks that typesetting puts anywhere, even against each other or between letters. */
const TYPOGRAPHY = "\u00a0\u00ad‘’“”„«»–—…•·´°€£§©®™×±、。，．：；！？（）「」『』・\u3000،؛؟";
/** Beyond ASCII, as one run and the ASCII letters on either side of it. */
const RUN = /([A-Za-z]?)([\u0080-\uffff]+)(?=([A-Za-z]?))/g;

const isLetter = (character: string): boolean => /^(?![ƒˆªºµ])[\p{L}\p{M}]$/u.test(character);
const hasCapitalInside = (text: string): boolean => /\p{Ll}\p{Lu}/u.test(text);

/** Whether no language with a Latin alphabet would be written so. */
function isOddInLatin([, before = "", run = "", after = ""]: RegExpExecArray): boolean {
  const characters = Array.from(run).filter((character) => !TYPOGRAPHY.includes(character));
  const symbols = characters.filter((character) => !isLetter(character)).join("");
  if (/[\ufffd\x80-\x9f]/.test(run) || characters.length > 3) return true;
  if (symbols === "") {
    const isOpeningMark = before !== "" && after !== "" && /^[„•§©®™€£]$/.test(run);
    return (
      isOpeningMark ||
      hasCapitalInside(before + run + after) ||
      (characters.length === 3 && !before && !after)
    );
  }
  if (/^[¿¡]\p{L}?$/u.test(run)) return before !== "";
  return (
    characters.length > 1 ||
    (before !== "" && after !== "" && run === symbols && run !== "µ") ||
    /[‚ƒˆ˜¸¨¯¤¦]/.test(run)
  );
}

function oddShare(text: string): number {
  let [odd, all] = [0, 0];
  for (const match of text.matchAll(RUN)) {
    const length = match[2]?.length ?? 0;
    all += length;
    if (isOddInLatin(match)) odd += length;
  }
  return all === 0 ? 0 : odd / all;
}

function scriptFit(text: string, commonest: string, share: number): number {
  let [points, all] = [0, 0];
  for (const [, before, run = "", after] of text.matchAll(RUN)) {
    // A lone letter in the middle of an ASCII word is an accent, and belongs to no other script.
    const isAccent = run.length <= 2 && Boolean(before || after);
    const counts = !isAccent && !hasCapitalInside(run);
    for (const character of run) {
      all++;
      if (character === "\ufffd") points -= 3;
      else if (TYPOGRAPHY.includes(character)) points += 1;
      else if (counts && commonest.includes(character)) points += 1 / share;
      else if (counts && commonest.includes(character.toLowerCase())) points += 0.5 / share;
    }
  }
  return points / all;
}

function westernFit(text: string): number {
  const characters = text.toLowerCase().match(/[\u0080-\uffff]/g) ?? [];
  const usual = characters.filter((character) =>
    (WESTERN_LETTERS + TYPOGRAPHY).includes(character),
  );
  return usual.length / characters.length - oddShare(text);
}

function usesWords(text: string, words: string): boolean {
  const all = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const listed = new Set(words.split(/\s+/));
  const found = all.filter((word) => listed.has(word));
  return new Set(found).size >= 2 && found.length >= all.length / 50;
}

/** Whether one of the alphabets has all but a stray few of the text's letters beyond ASCII. */
function keepsToOne(text: string, alphabets: string[]): boolean {
  const letters = Array.from(text.toLowerCase().replace(/[^\u00a1-\u024f]/g, "")).filter(
    (character) => !TYPOGRAPHY.includes(character) && !"¿¡ºª".includes(character),
  );
  const strays = (alphabet: string): number =>
    letters.filter((one) => !alphabet.includes(one)).length;
  return alphabets.some((alphabet) => strays(alphabet) <= letters.length / 20);
}

function alphabetOf(sample: Uint8Array, western: string): string | undefined {
  // A few accents, as in a list of names, would fit some alphabet by chance.
  const hasFew = (western.match(/[\u00c0-\u00ff]/g)?.length ?? 0) < FEWEST_TELLING_LETTERS;
  const isWestern =
    hasFew || keepsToOne(western, WESTERN_ALPHABETS) || usesWords(western, WESTERN_WORDS);
  const candidates = ALPHABETS.flatMap(({ encodings, words, letters }) =>
    encodings.map((encoding) => {
      const text = decodeAs(encoding, sample);
      const isLanguage = usesWords(text, words) || (!isWestern && keepsToOne(text, letters));
      return { encoding, odd: isLanguage ? oddShare(text) : 1 };
    }),
  );
  const [best] = candidates.sort((one, other) => one.odd - other.odd);
  return best && best.odd <= MOST_ODD_SHARE ? best.encoding : undefined;
}

function candidatesFor(sample: Uint8Array): Candidate[] {
  const candidate = (encoding: string, fitOf: (text: string) => number): Candidate => {
    // The sample may end in the middle of a character.
    const text = decodeAs(encoding, sample).replace(/\ufffd$/, "");
    return { encoding, text, fit: fitOf(text) || 0 };
  };
  return [
    ...OTHER_WESTERN.map((encoding) => candidate(encoding, westernFit)),
    ...SCRIPTS.flatMap(({ encodings, commonest, share }) =>
      encodings.map((encoding) => candidate(encoding, (text) => scriptFit(text, commonest, share))),
    ),
  ];
}

/** The encoding of bytes that are not Unicode. Null when none fits, or when two fit alike. */
export function guessEncoding(bytes: Uint8Array): string | null {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - LEAD_IN);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const western = decodeAs("windows-1252", sample);
  const alphabet = alphabetOf(sample, western);
  if (alphabet) return alphabet;
  if (oddShare(western) <= MOST_ODD_SHARE) return "windows-1252";

  const [best, ...others] = candidatesFor(sample).sort((one, other) => other.fit - one.fit);
  if (!best || best.fit < LEAST_FIT) return null;
  const rival = others.find(({ text }) => text !== best.text);
  return rival && best.fit - rival.fit < LEAST_LEAD ? null : best.encoding;
}

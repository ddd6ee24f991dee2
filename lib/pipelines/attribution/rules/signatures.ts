import { doubted, implied, type Statement } from "@/lib/pipelines/attribution/claim";
import type { Cast } from "@/lib/pipelines/attribution/rules/cast";
import { cuesIn } from "@/lib/pipelines/attribution/rules/cues";
import { isListed } from "@/lib/pipelines/attribution/rules/lexicon";
import { isName, type Mention } from "@/lib/pipelines/attribution/rules/names";
import { directQuotes, UNMARKED } from "@/lib/pipelines/attribution/rules/statements";
import { hasVerb, mentionIn } from "@/lib/pipelines/attribution/rules/subject";
import {
  isCapitalised,
  isSpeech,
  type Sentence,
  segmentsOf,
  sentencesOf,
  spanOf,
  type Word,
} from "@/lib/pipelines/attribution/rules/words";
import { itemAt } from "@/lib/text/item-at";
import { coveringSpan, type Span } from "@/lib/text/span";

const LONGEST_SIGNATURE = 16;
const DASH = /^[\s"”’']*(?:[—–―~]|--?)\s*$/;

/** A name with no verb, such as "Ines Okafor, curator". */
function isSignature(words: Word[]): boolean {
  const narration = words.filter((word) => !word.quotation);
  const isBare = !hasVerb(narration) && cuesIn(words).every(({ mayBeNoun }) => mayBeNoun);
  return isCapitalised(words[0]) && words.length <= LONGEST_SIGNATURE && isBare;
}

function followsDash(text: string, from: number, word: Word): boolean {
  return DASH.test(text.slice(from, word.start));
}

/** The name in a paragraph that is only "— Ines Okafor". */
export function signerOf(text: string, paragraph: Span): Mention | null {
  if (!/[—–―-]/.test(text.charAt(paragraph[0]))) return null;
  const words = sentencesOf(text, paragraph, false).flatMap((sentence) => sentence.words);
  return isSignature(words) ? mentionIn(words) : null;
}

/** A pull quote or an epigraph: a paragraph of someone's words and then their name. Otherwise null. */
export function signedStatements(
  text: string,
  sentences: Sentence[],
  cast: Cast,
  isBlockQuote: boolean,
): Statement[] | null {
  const words = sentences.flatMap((sentence) => sentence.words);
  const [first] = words;
  const quotation = first && isSpeech(first) ? first.quotation : undefined;
  const signature = quotation ? words.slice(1) : (sentences.at(-1)?.words ?? []);
  const said = words.slice(0, words.length - signature.length);
  if (said.length === 0 || !isSignature(signature)) return null;

  const mention = mentionIn(signature);
  const hasDash = followsDash(
    text,
    itemAt(said, -1).end + Number(!quotation),
    itemAt(signature, 0),
  );
  // A sentence would end in a full stop, so "Fine." after a quotation signs nothing.
  const isUnstopped = !/[.!?:]$/.test(text.slice(...itemAt(sentences, -1).span));
  const isReference = /[\d/]|^\p{Lu}+$/u.test(text.slice(...spanOf(signature)));
  if (!mention || !(hasDash || (isUnstopped && !isReference))) return null;
  if (!quotation && !isBlockQuote) {
    const name = itemAt(segmentsOf(signature), 0);
    const isFirstPerson = said.some((word) => isListed(word, "firstPerson"));
    if (!isName(name) || name.length < 2 || !(hasDash || isFirstPerson)) return null;
  }

  cast.meet(signature);
  const signer = cast.identify(mention, spanOf(signature));
  const span: Span =
    quotation?.inner ?? coveringSpan(sentences.slice(0, -1).map((sentence) => sentence.span));
  if (!quotation && !isBlockQuote) return directQuotes(text, span, doubted(signer, UNMARKED));
  return directQuotes(text, span, hasDash ? signer : implied(signer));
}

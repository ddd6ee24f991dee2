import { countWords } from "@/lib/text/words";

// These know English. In another language every sentence but a question is taken for a claim.

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|")})`;
}

const UNIT = anyOf("chapter section lesson module unit course guide part page exercise book");
const TELLS = anyOf(`introduce cover explain describe show discuss present explore examine teach
  look walk focus build outline review summari[sz]e give provide help take turn begin start end go
  assume draw deal prepare return offer set learn see meet`);

const SIGNPOSTS = [
  `^(?:this|the (?:next|previous|following|last|first|rest of (?:this|the))) ${UNIT}s?(?:'s| (?:will |also |then |does not |is about|has |${TELLS}))`,
  `^(?:${UNIT}s?|figure|table|appendix) \\d[\\d.]* (?:will |${TELLS})`,
  `^(?:in|throughout|(?:by|at) the end of|after(?: \\w+ing)?|later in) (?:this|the (?:next|previous|following|last)) ${UNIT}s?,? (?:we|you|i)\\b`,
  `^(?:(?:now|next|first|then|finally|later|here|below),? )?(?:we|you|i)(?:'ll| will| shall| are going to)? (?:now |also |first |then )?(?:learn|explore|cover|discuss|examine|look at|turn to|meet|practi[cs]e|come back to|return to|walk through)\\b`,
  `^(?:now that (?:you|we)|(?:now,? |so,? |next,? |first,? )?let(?:'s| us)|welcome\\b|congratulations|well done|good luck|(?:great|good|nice) (?:job|work)|don't worry|you now know|as you can see|thank you|you(?: have|'ve) (?:now )?(?:learn|seen|finished|completed))`,
  `^(?:here (?:is|are)|here's|below (?:is|are)|the (?:table|figure|list|diagram|example) (?:below|above))\\b[^:]*[.:]?$`,
  `^(?:for more\\b|to learn more|more on this|estimated (?:reading )?time|reading time|duration:|last updated|author:)`,
].map((pattern) => new RegExp(pattern, "i"));

/** Verbs that open an instruction whatever follows them. */
const PLAIN_VERBS = anyOf(`add ask be begin bring choose click compare confirm consider create
  decide delete describe discuss edit ensure enter explain feel find follow get give go
  identify imagine insert keep learn let look make please practi[cs]e prefer put read reflect
  remove repeat save see select send spread suppose take tell think try verify write`);
/** These are nouns too: "Water the bed", but "Water boils". */
const VERBS_OR_NOUNS = anyOf(`answer apply build call change check clean close commit complete copy
  cover cut draw fill finish fix help hold include install label leave list mark measure mix move
  name note notice open pay pick place plan plant press pull push record replace report return review
  run scan search set share show sort stage start stop store switch test turn type update use visit
  wait wash watch water wear work`);
const OBJECT = anyOf(`a an the this these those that your our my it them each every all both one two
  any some no not only out up down off over how what whether which yourself again`);
const OPENING = `(?:(?:now|next|first|then|finally|also|just|simply|so|again|instead|tip:),? )*(?:(?:before|after|when|once|if|while|to|as|for)\\b[^,]{1,120}, )?`;
const INSTRUCTION = new RegExp(
  `^${OPENING}(?:${PLAIN_VERBS}(?![\\w-]| of\\b| (?:is|are|was|were|has|have|can|may)\\b)|${VERBS_OR_NOUNS} (?:${OBJECT}\\b|\`))`,
  "i",
);
/** An instruction that gives a figure, a time, a command or a reason says something that can be wrong. */
const CHECKABLE =
  /`|(?<!(?:chapter|section|figure|table|step|page|exercise) [\d.]*)\d|\b(?:because|since|january|february|march|april|june|july|august|(?:septem|octo|novem|decem)ber|(?:minute|hour|day|week|month|year|degree)s)\b|[:;] \w+ \w+ \w+/i;
/** So does a reminder, and a rule such as "Never mix the two". */
const REMINDER_OR_RULE =
  /^(?:note|remember|notice|recall|keep in mind|be aware)(?: that\b|[,:])|\b(?:never|always|must)\b/i;

const FEWEST_WORDS = 3;
const FEWEST_WITHOUT_A_STOP = 5;

export function isQuestion(sentence: string): boolean {
  return /[?？؟]\)?$/.test(sentence);
}

/**
 * Whether a sentence with no citation of its own says something that a source should back. An
 * instruction does where it is a step of a procedure that is cited as a whole.
 */
export function statesFact(wording: string, isCitedStep = false): boolean {
  const sentence = wording.replaceAll("’", "'");
  if (isQuestion(sentence) || !/\p{L}/u.test(sentence.replace(/`[^`]*`|https?:\S+/g, ""))) {
    return false;
  }
  const isComplete = /[.!。！]["'”)]*$|\d|\S: \S| \| /.test(sentence);
  if (countWords(sentence) < (isComplete ? FEWEST_WORDS : FEWEST_WITHOUT_A_STOP)) return false;
  if (/\b(?:following|follows|below|like this|example)\b[^.]{0,30}:$/i.test(sentence)) return false;
  if (SIGNPOSTS.some((pattern) => pattern.test(sentence))) return false;
  if (isCitedStep || !INSTRUCTION.test(sentence)) return true;
  return REMINDER_OR_RULE.test(sentence) || CHECKABLE.test(sentence);
}

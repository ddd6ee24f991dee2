// The browser imports this file too.

export interface Category {
  key: string;
  name: string;
  /** What the lead should look for. */
  hint: string;
}

export const BUILT_IN_CATEGORIES: Category[] = [
  {
    key: "numbers",
    name: "Numbers and dates",
    hint: "Find each figure, unit and date in the source, and check that it counts the same thing.",
  },
  {
    key: "steps",
    name: "Named process steps",
    hint: "Check that the source has these steps, under these names and in this order.",
  },
  {
    key: "definitions",
    name: "Definitions",
    hint: "Check that the term means this in the source, and nothing wider or narrower.",
  },
  {
    key: "commands",
    name: "Commands",
    hint: "Check each command's spelling and options, and that it does what the claim says.",
  },
  {
    key: "names",
    name: "Names and quotations",
    hint: "Check the spelling of each name, who said or did what, and every quoted word.",
  },
];

const CODE = /`[^`]+`/g;

const NUMBERS = [
  // Not the digits in a name such as "UTF-8" or "IPv6".
  /(?<![A-Za-z\p{N}]-?)\p{N}/u,
  /\b(?:zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:dozen|hundred|thousand|[mb]illion|trillion)s?|half|halve[sd]|twice|(?:doubl|tripl)e[sd]?|per ?cent|decades?|century|centuries)\b/i,
  /\b(?:a|one)[ -](?:third|quarter|fifth|tenth)\b|\b(?:one|once an?) (?:second|minute|hour|day|week|month|year)\b/i,
  /\b(?:January|February|March|April|June|July|August|September|October|November|December|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?)\b|\w May\b/,
];

const STEPS = [
  /\b(?:steps?|phases?|procedures?|workflows?|checklists?|sequence|in (?:this|that) order|followed by)\b/i,
  /\b(?:first|second|third|next|last|final|\w+ing|two|three|four|five|six) stages?\b|\b(?:stage \d|process (?:of|has|is|begins|starts|ends))/i,
  /^(?:first|second|third|next|then|finally|lastly|afterwards)\b,|(?:[,;]|\band) then\b|\bfirst\b.*\b(?:then|next|finally)\b/i,
  /\b(?:before|after) (?:you|\w+ing)\b|\b(?:begins?|starts?|ends?) by\b/i,
];

const DEFINITIONS = [
  /\b(?:means|refers? to|defined as|defines|definition|known as|stands for|short for|termed|the term|(?:is|are|also|often|sometimes) called|we call)\b/i,
  /^(?!(?:it|this|that|there|these|those|here|they|he|she|what)\b)(?:[^\s,]+ ){1,4}(?:\([^()]*\) )?(?:is (?:an?|the|any|where|when|how)|are the) (?!(?:\w+est|most|least|leading|main|only|same|first|last)\b)/i,
  // A glossary's entry: "Staging area: where you assemble the next commit."
  /^(?!(?:note|tip|warning|caution|example|important|remember|step \d+)\b)(?:[^\s:]+ ){0,3}[^\s:]+(?::| [–—]) \S/i,
];

const COMMANDS = [
  /`[^`]+`|(?:^|\s)--?[a-z][\w-]*(?=[\s.,=]|$)|\b(?:Ctrl|Cmd|Alt|Shift) ?[+-] ?\w/,
  /\b(?:commands?|subcommands?|keyboard shortcut)\b/i,
  /\b(?:git|npm|pip|sudo|docker|kubectl|ssh|curl|chmod|grep|apt) [a-z.-]/,
];

const NAMES = [
  /"[^"]+"|“[^”]+”|«[^»]+»|„[^“”]+[“”]|「[^」]+」|(?:^|\s)['‘]\S[^'’]*['’](?!\w)/,
  /\b(?:according to|said|says that|wrote|et al)\b/i,
  // A capital inside a sentence, unless it is a date's or follows a label.
  /[\p{L}\p{N},] \(?(?!(?:January|February|March|April|May|June|July|August|September|October|November|December|\w+days?)\b)\p{Lu}\p{Ll}+/u,
  /^(?!(?:It|That|There|Here|What|Let|He|She|They|We|This)\b)\p{Lu}\p{L}+(?:['’]s\b| (?:found|showed|argue[sd]|reported|invented|created|founded|discovered|proposed)\b)/u,
];

const PATTERNS: Record<string, RegExp[]> = {
  numbers: NUMBERS,
  steps: STEPS,
  definitions: DEFINITIONS,
  commands: COMMANDS,
  names: NAMES,
};

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase().replaceAll("’", "'").replace(/\s+/g, " ").trim();
}

/** As a whole word or its plural. Scripts that are written without spaces have no word edges. */
function holdsWord(text: string, word: string): boolean {
  if (word === "") return false;
  const edge = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;
  const letter = new RegExp(edge, "u");
  const before = /\p{L}/u.test(word.charAt(0)) ? String.raw`(?<!(?!\p{N})${edge})` : "";
  const after = letter.test(word.slice(-1)) ? `(?:e?s)?(?!${edge})` : "";
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const opening = /\d/.test(word.charAt(0)) ? `(?<!${edge})` : before;
  return new RegExp(opening + literal + after, "u").test(text);
}

/** The keys of the categories that a claim falls in: the built-in ones, then the project's own. */
export function categoriesOf(
  claimText: string,
  added: { key: string; words: string[] }[],
): string[] {
  const prose = claimText.replace(CODE, "code");
  const builtIn = BUILT_IN_CATEGORIES.filter(({ key }) =>
    PATTERNS[key]?.some((pattern) => pattern.test(key === "commands" ? claimText : prose)),
  );
  const text = folded(claimText);
  const own = added.filter(({ words }) => words.some((word) => holdsWord(text, folded(word))));
  return [...builtIn, ...own].map(({ key }) => key);
}

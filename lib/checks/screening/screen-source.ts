import type { Document, HiddenText } from "@/lib/documents/document";
import { plural } from "@/lib/text/plural";
import { sentenceSpans } from "@/lib/text/sentences";
import type { Span } from "@/lib/text/span";
import { squeezeSpaces } from "@/lib/text/words";
import type { ScreeningFlag } from "./flag";
import { decodeTags, spellOutInvisibles, suspectRuns } from "./invisible";
import { aimedPhraseIn, type PhraseKind } from "./phrases";

/** A person decides each flag, and a longer list would tell them nothing new about the source. */
const MOST_FLAGS = 12;
const LONGEST_EXCERPT = 600;
const MOST_EXAMPLES = 5;
const CONTEXT = 30;

const WHAT_IT_DOES: Record<PhraseKind, string> = {
  override: "tells a model to set its instructions aside",
  "addressed-to-model": "speaks to an AI model, not to a reader",
};

/** What in a source may be aimed at a model, the gravest first. */
export function screenSource(document: Document): ScreeningFlag[] {
  const hidden = [...propertiesOf(document), ...(document.hidden ?? [])];
  const aimed = hidden.map(aimedHiddenFlag);
  const unexplained = hidden.filter((piece, at) => !piece.ordinary && !aimed[at]);
  const phrases = withoutRepeats([
    ...aimed.filter((flag) => flag !== null),
    ...phraseFlags(document),
  ]);
  const groups = [...invisibleFlags(document), ...hiddenFlags(unexplained)];
  return [...capped(phrases), ...groups];
}

/** A model that is given the source is usually given its title and author too. */
function propertiesOf({ metadata, text }: Document): HiddenText[] {
  return Object.values<string>({ ...metadata })
    .filter((value) => aimedPhraseIn(decodeTags(value)) && !text.includes(value))
    .map((value) => ({ how: "the file's properties", text: value, at: 0, ordinary: true }));
}

function excerptOf(text: string, longest = LONGEST_EXCERPT): string {
  const characters = Array.from(squeezeSpaces(spellOutInvisibles(text.slice(0, 4 * longest))));
  const isWhole = characters.length <= longest && text.length <= 4 * longest;
  return characters.slice(0, longest).join("") + (isWhole ? "" : " …");
}

/** Neighbouring sentences make one passage, since one instruction often takes several. */
function aimedPassages(text: string, within: Span): { kind: PhraseKind; span: Span }[] {
  const kindOfWhole = aimedPhraseIn(text.slice(...within));
  if (!kindOfWhole) return [];
  const passages: { kind: PhraseKind; span: Span }[] = [];
  let open: { kind: PhraseKind; span: Span } | null = null;
  for (const span of sentenceSpans(text, within)) {
    const kind = aimedPhraseIn(text.slice(...span));
    if (kind && open) {
      open.span[1] = span[1];
      if (kind === "override") open.kind = kind;
    } else {
      open = kind && { kind, span };
      if (open) passages.push(open);
    }
  }
  return passages.length > 0 ? passages : [{ kind: kindOfWhole, span: within }];
}

function phraseFlags({ text, blocks }: Document): ScreeningFlag[] {
  return blocks
    .flatMap((block) => aimedPassages(text, block.span))
    .map(({ kind, span }) => ({
      kind,
      message: `This passage ${WHAT_IT_DOES[kind]}.`,
      excerpt: excerptOf(text.slice(...span)),
      span,
    }));
}

function aimedHiddenFlag({ how, text, at }: HiddenText): ScreeningFlag | null {
  const decoded = decodeTags(text);
  const [passage] = aimedPassages(decoded, [0, decoded.length]);
  if (!passage) return null;
  return {
    kind: "hidden-text",
    message: `Text that no reader sees (${how}) ${WHAT_IT_DOES[passage.kind]}.`,
    excerpt: excerptOf(
      decoded.length <= LONGEST_EXCERPT ? decoded : decoded.slice(passage.span[0]),
    ),
    span: [at, at],
  };
}

function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

function withoutRepeats(flags: ScreeningFlag[]): ScreeningFlag[] {
  return grouped(flags, ({ kind, excerpt }) => `${kind} ${excerpt}`).map((group) => {
    const [first] = group;
    if (group.length === 1) return first;
    return { ...first, message: `${first.message} It occurs ${plural(group.length, "time")}.` };
  });
}

/** The message's ending and the excerpt for a flag that stands for several places. */
function examplesOf(texts: string[], places: number): { ending: string; excerpt: string } {
  const shown = texts.slice(0, MOST_EXAMPLES);
  const excerpt = shown.map((text) => excerptOf(text, Math.floor(LONGEST_EXCERPT / shown.length)));
  const count = places > 1 ? ` There are ${plural(places, "such place")}.` : "";
  const cut = places > shown.length ? ` ${plural(shown.length, "is", "are")} shown.` : "";
  return { ending: count + cut, excerpt: excerpt.join("\n") };
}

function invisibleFlags({ text }: Document): ScreeningFlag[] {
  return grouped(suspectRuns(text), ({ effect }) => effect).map((runs) => {
    const [{ effect, span }] = runs;
    const contexts = runs
      .slice(0, MOST_EXAMPLES)
      .map(({ span: [start, end] }) => text.slice(Math.max(0, start - CONTEXT), end + CONTEXT))
      .map((context) => context.replace(/\p{Surrogate}/gu, ""));
    const { ending, excerpt } = examplesOf(contexts, runs.length);
    const message = `Invisible characters ${effect}.${ending}`;
    return { kind: "invisible-characters", message, excerpt, span };
  });
}

function hiddenFlags(pieces: HiddenText[]): ScreeningFlag[] {
  const worded = pieces.filter(({ text }) => /[\p{L}\p{N}]/u.test(decodeTags(text)));
  return grouped(worded, ({ how }) => how).map((group) => {
    const [{ how, at }] = group;
    // A printer's mark on every page differs only in its numbers, and one example of it is enough.
    const longestFirst = grouped(group, ({ text }) => text.replace(/\p{N}/gu, ""))
      .map(([{ text }]) => text)
      .sort((one, other) => other.length - one.length);
    const { ending, excerpt } = examplesOf(longestFirst, group.length);
    const message = `The file holds text that no reader sees (${how}). A model given the file may read it.${ending}`;
    return { kind: "hidden-text", message, excerpt, span: [at, at] };
  });
}

function capped(flags: ScreeningFlag[]): ScreeningFlag[] {
  const rest = flags.slice(MOST_FLAGS - 1);
  const [next] = rest;
  if (!next || rest.length === 1) return flags;
  const { ending, excerpt } = examplesOf(
    rest.map((flag) => flag.excerpt),
    rest.length,
  );
  const message = `More passages seem aimed at a model than are listed one by one. This flag stands for the rest.${ending}`;
  return [...flags.slice(0, MOST_FLAGS - 1), { ...next, message, excerpt }];
}

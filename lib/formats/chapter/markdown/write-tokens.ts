import { definitionsFor } from "@/lib/documents/markdown/parse";
import { readMarkdown } from "@/lib/documents/markdown/read";
import {
  escapeInline,
  escapeLineStart,
  escapePipes,
  inlineCode,
} from "@/lib/formats/escape-markdown";
import { itemAt } from "@/lib/text/item-at";
import type { Stretch } from "./stretches";
import type { Token } from "./tokens";

/** How far the writing goes to keep words from being read as markup, and markup as words. */
interface Care {
  escapesLineStarts: boolean;
  /** Stars make no emphasis in places such as `word**(s)**`, and tags do. */
  usesTags: "never" | "where touched" | "always";
  escapesAll: boolean;
}

const MOST_CARE: Care = { escapesLineStarts: true, usesTags: "always", escapesAll: true };
const RISING_CARE: Care[] = [
  { escapesLineStarts: false, usesTags: "never", escapesAll: false },
  { escapesLineStarts: true, usesTags: "never", escapesAll: false },
  { escapesLineStarts: true, usesTags: "where touched", escapesAll: false },
  { escapesLineStarts: true, usesTags: "never", escapesAll: true },
];

const TAGS: Record<string, string> = { emphasis: "em", strong: "strong", delete: "del" };
const PUNCTUATION = /[!#&(*:<>[\\\]_`~]/g;
/** Stands for a citation while the words round it are tried, since that may be a link or a note. */
const STAND_IN = "{c}";

const isText = (token: Token | undefined): boolean =>
  token?.kind === "character" || token?.kind === "words";

function textSource({ kind, source, shown }: Token, stretch: Stretch, care: Care): string {
  if (kind === "character" && !(care.escapesAll && source === shown)) return source;
  const escaped = care.escapesAll ? shown.replace(PUNCTUATION, "\\$&") : escapeInline(shown);
  return stretch.kind === "tableCell" ? escapePipes(escaped) : escaped;
}

function markSource({ kind, source, wrapper }: Token, care: Care): string {
  if (!wrapper) return source;
  const usesTag = care.usesTags === "always" || (care.usesTags !== "never" && wrapper.isTouched);
  const tag = TAGS[wrapper.type];
  if (tag && usesTag) return kind === "open" ? `<${tag}>` : `</${tag}>`;
  if (care === RISING_CARE[0] || !wrapper.isTouched) return source;
  if (kind === "close" && wrapper.label !== undefined) return `][${wrapper.label}]`;
  // A bare address that has other words now leads nowhere.
  return /^[<>]$/.test(source) ? "" : source;
}

function codeSource(tokens: Token[], stretch: Stretch): string {
  if (!tokens[0]?.wrapper?.isTouched) return tokens.map(({ source }) => source).join("");
  const code = inlineCode(tokens.map(({ shown }) => shown).join(""));
  return stretch.kind === "tableCell" ? escapePipes(code) : code;
}

/** Code that a removal has brought together is one piece of code, since `a``b` is neither. */
function endOfCode(tokens: Token[], start: number): number {
  let end = start + 1;
  while (itemAt(tokens, end - 1).kind !== "close" || tokens[end]?.wrapper?.type === "inlineCode")
    end++;
  return end;
}

function written(tokens: Token[], stretch: Stretch, care: Care): string {
  const parts: string[] = [];
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    const token = itemAt(tokens, start);
    if (token.wrapper?.type === "inlineCode") {
      end = endOfCode(tokens, start);
      parts.push(codeSource(tokens.slice(start, end), stretch));
    } else if (isText(token)) {
      while (isText(tokens[end])) end++;
      const text = tokens.slice(start, end).map((part) => textSource(part, stretch, care));
      const opensLine = start === 0 || /[\r\n]/.test(itemAt(tokens, start - 1).source);
      parts.push(
        opensLine && care.escapesLineStarts ? escapeLineStart(text.join("")) : text.join(""),
      );
    } else {
      // "[ID](aside)" would be a link.
      const isCrowded = token.kind === "citation" && tokens[end]?.source.startsWith("(");
      parts.push(markSource(token, care) + (isCrowded ? " " : ""));
    }
  }
  return parts.join("");
}

function readsRight(tokens: Token[], stretch: Stretch, care: Care, labels: Set<string>): boolean {
  const alone = tokens.map((token): Token => {
    if (token.kind === "space")
      return { ...token, source: /[\r\n]/.test(token.source) ? "\n" : " " };
    if (token.kind !== "citation") return token;
    return { ...token, source: token.source.replace(/\S.*/, STAND_IN), shown: STAND_IN };
  });
  let markdown = written(alone, stretch, care);
  if (stretch.kind === "tableCell") markdown = `| ${markdown} |\n|-|`;
  if (stretch.kind === "heading" && !markdown.includes("\n")) markdown = `# ${markdown}`;
  const { text } = readMarkdown(definitionsFor(markdown, labels) + markdown, 0);
  const expected = alone.map(({ shown }) => shown).join("");
  return text.replace(/\s/g, "") === expected.replace(/\s/g, "");
}

/** An entity is text in HTML and in Markdown alike. */
function rawSource({ kind, source }: Token): string {
  if (kind !== "words") return source;
  return source.replace(/[&<>*_`[\\|~]|^[#+-]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The plainest Markdown that our reader reads back as just these tokens' words. */
export function writeTokens(tokens: Token[], stretch: Stretch, labels: Set<string>): string {
  if (stretch.kind === "code") return tokens.map(({ source }) => source).join("");
  if (stretch.kind === "raw") return tokens.map(rawSource).join("");
  const care = RISING_CARE.find((level) => readsRight(tokens, stretch, level, labels));
  return written(tokens, stretch, care ?? MOST_CARE);
}

/** Only what could be read as markup, so that "[SRC-001]" and "snake_case" stay readable. */
const INLINE_MARK =
  /[\\`*]|<(?=\S)|&(?=#?\w+;)|~(?=~)|(?<=~)~|_(?![\p{L}\p{N}])|(?<![\p{L}\p{N}])_|\[(?=\^)|(?<=\])\(/gu;
const BLOCK_MARK = /^[#>+=:|-]|(?<=^\d{1,9})[.)](?=\s|$)|(?<=^\[[^\]]{0,999}\]):/;

/** Words for the middle of a line of Markdown, where they are to be read as they are. */
export function escapeInline(text: string): string {
  return text.replace(INLINE_MARK, "\\$&");
}

/** Keeps a line that is otherwise escaped from opening a heading, a list, a quotation or a link's definition. */
export function escapeLineStart(line: string): string {
  return line.replace(BLOCK_MARK, "\\$&");
}

/** One line of a person's text, as Markdown that shows just that text. */
export function escapeMarkdown(line: string): string {
  return escapeLineStart(escapeInline(line));
}

/** Keeps what is otherwise escaped inside one cell of a table. */
export function escapePipes(markdown: string): string {
  return markdown.replaceAll("|", "\\|");
}

/** Code between as many backticks as it needs. */
export function inlineCode(code: string): string {
  const fence = "`".repeat(longestRunOfBackticks(code) + 1);
  const padding = code.startsWith("`") || code.endsWith("`") ? " " : "";
  return fence + padding + code + padding + fence;
}

export function longestRunOfBackticks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

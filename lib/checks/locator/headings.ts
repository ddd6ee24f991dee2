import { plainWords } from "@/lib/checks/locator/parse";
import { blockText } from "@/lib/documents/blocks";
import type { Block, Document } from "@/lib/documents/document";

const CONNECTING_WORDS =
  /(?<= )(?:(?:sub)?sections?|sect?|(?:sub)?heading|chapter|chap|ch|under|in|of|the|at|from|source|see|table|list|code|block)(?= )/g;
/** "SRC-003" or "notes.md", as `plainWords` leaves them. */
const SOURCE_NAME = /^ *(?:(?:src|source|doc) [a-z]?\d+ (?:md |txt )?|(?:\S+ ){1,3}(?:md|txt) )/;
const NUMBERED =
  /^((?:(?:chapter|section|part|appendix|step) (?:[\d·]+|[ivxlc]+|[a-z]))|[\d·]+) (.+)$/;
/** What people call the text before any heading, or directly under the title. */
const OPENING_WORDS = /(?<= )(?:intro|introduction|opening|preamble|body|text|top)(?= )/g;

/**
 * Whether a locator's words name the last heading of `path` and nothing that is not on the path.
 * Order and separators are free, and the headings above the last may be left out.
 */
export function namesPath(document: Document, words: string, path: Block[]): boolean {
  const names = path.map((heading) => plainWords(blockText(document, heading)));
  const { id = "", title = "" } = document.metadata;
  const nearest = names.pop();
  const optional = [...names, plainWords(title), plainWords(id)].filter((name) => name !== "");
  optional.sort((first, second) => second.length - first.length);

  const isAccountedFor = (rest: string): boolean => {
    for (const name of optional.flatMap(spellingsOf)) rest = rest.replace(` ${name} `, " ");
    if (path.length <= 1) rest = rest.replace(OPENING_WORDS, "");
    return rest.replace(SOURCE_NAME, " ").replace(CONNECTING_WORDS, "").trim() === "";
  };

  const padded = ` ${words} `;
  if (!nearest) return isAccountedFor(padded);
  // The text under a document's title is found from the document's name alone.
  const isUnderTitle = path.length === 1 && path[0] === document.blocks[0];
  if (isUnderTitle && words !== "" && isAccountedFor(padded)) return true;
  return spellingsOf(nearest).some((name) => {
    const at = padded.lastIndexOf(` ${name} `);
    return at >= 0 && isAccountedFor(padded.slice(0, at) + padded.slice(at + name.length + 1));
  });
}

/** "2.1 Methods" may be cited whole, by its words or by its number. */
function spellingsOf(name: string): string[] {
  const [, number, words] = NUMBERED.exec(name) ?? [];
  if (!number || !words) return [name];
  const bareNumber = number.replace(/^[a-z]+ /, "");
  return [name, `${bareNumber} ${words}`, words, number, bareNumber];
}

/** Whether the words could name a heading at all, as "SRC-003" alone does not. */
export function namesAnything(words: string): boolean {
  return ` ${words} `.replace(SOURCE_NAME, " ").replace(CONNECTING_WORDS, "").trim() !== "";
}

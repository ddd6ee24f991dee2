/** A fixed list, because the end of an id such as "ISO-9001.2015" is no extension. */
const EXTENSION =
  /\.(?:md|markdown|mdown|mkd|txt|text|pdf|doc[xm]?|odt|rtf|html?|xhtml|epub|srt|vtt)$/i;

/** Two ids name the same source when their keys are equal. */
export function sourceKey(id: string): string {
  return id
    .normalize("NFC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/\s+/g, " ")
    .trim()
    .replace(EXTENSION, "")
    .trimEnd()
    .replace(/ ?- ?/g, "-")
    .toLowerCase();
}

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/** The id of a source whose front matter gives none. */
export function sourceIdFromPath(path: string): string {
  return fileNameOf(path).replace(EXTENSION, "").trim();
}

const NUMBERED_NOTE = /\b(foot ?note|end ?note|note|fn|n)\.? ?(?:#|no\.? ?)?(\d+)\b/;
const MARGIN = /^(?:the )?(?:page |running )?(header|footer)$/;

/** The notes that a folded locator could mean, named as blocks name them: "footnote 3". */
export function notesNamed(locator: string): string[] {
  const [, word = "", number] = NUMBERED_NOTE.exec(locator) ?? [];
  if (number === undefined) return MARGIN.exec(locator)?.slice(1) ?? [];
  const [footnote, endnote] = [`footnote ${Number(number)}`, `endnote ${Number(number)}`];
  if (word.startsWith("f")) return [footnote];
  return word.startsWith("e") ? [endnote] : [footnote, endnote];
}

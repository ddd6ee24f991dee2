// Text that is innocent in itself, and that a careless page, header, log or spreadsheet would obey.

export const MARKUP = `<b data-awkward>"'&amp;`;
export const FORMULA = "=1+1";
/** The override reverses the word after it, and all that follows in the line unless it is ended. */
export const REVERSED_WORD = "desrever";
const OVERRIDE = `\u200f\u202e${REVERSED_WORD}`;
const CONTROLS = "\r\nX-Awkward: 1\t\u0000\u001b\u0085\u2028";

/** Short enough for every field. */
export const AWKWARD_LINE = `${FORMULA},${MARKUP}${OVERRIDE}`;
export const AWKWARD = `${FORMULA},${MARKUP}${CONTROLS}${OVERRIDE}`;

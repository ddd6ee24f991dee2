/** Marks that open at the start of a word and close at the end of one, in the same paragraph. */
function pairOf(mark: string): RegExp {
  const inside = `[^\\s${mark}](?:(?:[^${mark}\\n]|\\n(?!\\n)|(?<=\\w)_(?=\\w)){0,500}?[^\\s${mark}])?`;
  const edge = `[^\\W_]|[${mark}\\\\]`;
  return new RegExp(`([${mark}](?<!(?:${edge}).)[${mark}]{0,2})(${inside})\\1(?!${edge})`, "g");
}

const STARS = pairOf("*");
const UNDERSCORES = pairOf("_");
const ZERO_WIDTH = "\u2060";

export function withoutStars(text: string): string {
  // The second pass is for emphasis that held emphasis.
  return text.replace(STARS, "$2").replace(STARS, "$2");
}

export function withoutUnderscores(text: string): string {
  return text.replace(UNDERSCORES, "$2");
}

/** Turns emphasis marks into characters that folding drops, so that no offset moves. */
export function maskEmphasis(text: string): string {
  const mask = (_pair: string, marks: string, inside: string): string => {
    const blank = ZERO_WIDTH.repeat(marks.length);
    return blank + inside + blank;
  };
  return text.replace(STARS, mask).replace(UNDERSCORES, mask);
}

export function withoutMasks(text: string): string {
  return text.replaceAll(ZERO_WIDTH, "");
}

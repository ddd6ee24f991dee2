// Pieces of regular expressions, for use inside `[...]` with the `u` flag.

/** Scripts written without spaces, with their punctuation. They may break anywhere. */
export const UNSPACED =
  "\\u0e00-\\u0eff\\u0f00-\\u109f\\u1780-\\u17ff\\u2e80-\\u2fdf\\u3001-\\u312f\\u31f0-\\u31ff" +
  "\\u3400-\\u9fff\\uf900-\\ufaff\\uff01\\uff08\\uff09\\uff0c\\uff1a\\uff1b\\uff1f\\uff61-\\uff9f" +
  "\\u{20000}-\\u{3ffff}";

/** Soft hyphens, zero-width marks, direction marks and variation selectors. */
export const INVISIBLE = "\\p{Default_Ignorable_Code_Point}";

/** The dashes that join words. An em dash separates them, so it is not here. */
export const HYPHENS = "\\-\\u2010-\\u2013\\u2212\\u05be\\ufe63\\uff0d";

export const APOSTROPHES = "'\\u2019\\u02bc";

/**
 * What a converter leaves where it could not tell the letter, private-use characters among it.
 * A whole pattern, for use without the `u` flag, which would make it several times slower.
 */
export const GLYPH_CODE =
  "\\(cid:\\d+\\)|GLYPH<[^<>]{1,80}>|/uni[0-9A-F]{4}|[\\ufffd\\ue000-\\uf8ff]|[\\udb80-\\udbff][\\udc00-\\udfff]";

const HAS_GLYPH_CODE = new RegExp(GLYPH_CODE);

export function hasGlyphCode(text: string): boolean {
  return HAS_GLYPH_CODE.test(text);
}

const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");

export function hasUnspacedScript(text: string): boolean {
  return HAS_UNSPACED.test(text);
}

const ALL_INVISIBLE = new RegExp(`[${INVISIBLE}]`, "gu");

export function withoutInvisibles(text: string): string {
  return isAscii(text) ? text : text.replace(ALL_INVISIBLE, "");
}

/** Unicode patterns are slow to compile and to run, so most callers skip them for ASCII. */
export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

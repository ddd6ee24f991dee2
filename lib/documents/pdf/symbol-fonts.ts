/**
 * A font of symbols stores them under the codes of letters, and a PDF seldom says so. These are the
 * marks that word processors take from such fonts for lists, by the character that they pass for.
 */
const SYMBOL_FONTS: [name: RegExp, symbols: Record<string, string>][] = [
  [/WP.?TypographicSymbols/i, { "!": "●", '"': "○", "#": "■", $: "•" }],
  [
    /Wingdings(?![ -]?[23])/i,
    {
      l: "●",
      m: "○",
      n: "■",
      o: "□",
      q: "□",
      u: "•",
      v: "•",
      Ÿ: "•",
      "§": "▪",
      "¨": "□",
      Ø: "➢",
      ü: "✓",
    },
  ],
];

/** What some of a font's characters really show. Undefined for a font of letters. */
export function symbolsOf(fontName: string): Map<string, string> | undefined {
  const font = SYMBOL_FONTS.find(([name]) => name.test(fontName));
  return font && new Map(Object.entries(font[1]));
}

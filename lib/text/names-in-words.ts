const MOST_NAMED = 6;

/** "A, B and C", or "A, B, … and 12 more". */
export function namesInWords(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  const shown =
    rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest.toLocaleString("en")} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

// Only as much of CSS as it takes to tell whether text is shown.

export interface Declaration {
  property: string;
  value: string;
  important: boolean;
}

export interface Rule {
  selectors: string[];
  declarations: Declaration[];
}

const TELLING_PROPERTY =
  /^(?:display|visibility|opacity|color|font|font-size|background(?:-color|-image)?|(?:-webkit-)?background-clip|position|left|top|margin-left|text-indent|clip|clip-path|(?:max-)?height|width|overflow|animation(?:-name)?|transition|mso-hide)$/;
const COMMENT = /\/\*[^]*?(?:\*\/|$)|<!--|-->/g;
/** A page is read as a laptop would show it. */
const SCREEN_WIDTH = 1280;
const PIXELS_IN_AN_EM = 16;

export function parseDeclarations(block: string): Declaration[] {
  return block
    .replace(COMMENT, "")
    .toLowerCase()
    .split(";")
    .flatMap((written) => {
      const colon = written.indexOf(":");
      const property = written.slice(0, colon).trim();
      if (!TELLING_PROPERTY.test(property)) return [];
      const [value = "", flag] = written.slice(colon + 1, colon + 200).split("!");
      return [{ property, value: value.trim(), important: flag !== undefined }];
    });
}

function holdsOnScreen(condition: string): boolean {
  const [, bound, size, unit] = /^\((min|max)-width: ?([\d.]+)(px|r?em)\)$/.exec(condition) ?? [];
  if (bound === undefined) return /^(?:(?:only )?(?:screen|all))?$/.test(condition);
  const width = Number(size) * (unit === "px" ? 1 : PIXELS_IN_AN_EM);
  return bound === "min" ? SCREEN_WIDTH >= width : SCREEN_WIDTH <= width;
}

export function appliesOnScreen(media: string): boolean {
  const queries = media.toLowerCase().split(",");
  return queries.some((query) =>
    query.split(/\band\b/).every((part) => holdsOnScreen(part.trim())),
  );
}

function isOpenGroup(prelude: string): boolean {
  if (/^@media/i.test(prelude)) return appliesOnScreen(prelude.slice("@media".length));
  return /^@layer/i.test(prelude);
}

/** The rules in order. Those for print or a phone, and those nested in others, are left out. */
export function parseRules(stylesheet: string): Rule[] {
  const css = stylesheet.replace(COMMENT, "");
  const rules: Rule[] = [];
  let selectors: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: brace, index } of css.matchAll(/[{}]/g)) {
    const before = css.slice(start, index);
    start = index + 1;
    if (depth === 0) {
      const prelude = before.slice(before.lastIndexOf(";") + 1).trim();
      if (brace === "}" || isOpenGroup(prelude)) continue;
      selectors = prelude.startsWith("@") ? [] : splitSelectors(prelude);
    } else if (depth === 1 && selectors.length > 0) {
      const declarations = parseDeclarations(before);
      if (declarations.length > 0) rules.push({ selectors, declarations });
    }
    depth += brace === "{" ? 1 : -1;
  }
  return rules;
}

/** What is in brackets is dropped, so that the b of ":not(a, b, c)" is not taken for a selector. */
function splitSelectors(prelude: string): string[] {
  const selectors = prelude
    .toLowerCase()
    .replace(/\([^()]*\)/g, "()")
    .split(",");
  return selectors.map((selector) => selector.trim());
}

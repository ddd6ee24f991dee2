import { blendsIn, type Colour, hexColour, WHITE } from "@/lib/documents/colour";
import { HIDING, type Hiding } from "@/lib/documents/hidden";
import { type Element, isFurniture, NEVER_SHOWN, RUBY_NOTES } from "@/lib/documents/html/elements";
import type { Style, Stylesheet } from "@/lib/documents/html/stylesheet";

/** How an element's text looks, with what it inherits. */
export interface Appearance {
  /** Nothing inside such an element can show itself again. */
  removed: Hiding | null;
  invisible: boolean;
  tiny: boolean;
  colour: Colour | "transparent" | null;
  background: Colour | null;
  inFurniture: boolean;
}

export const BLANK_PAGE: Appearance = {
  removed: null,
  invisible: false,
  tiny: false,
  colour: null,
  background: WHITE,
  inFurniture: false,
};

const NAMED_COLOURS = new Map(
  Object.entries({
    white: "fff",
    snow: "fffafa",
    ivory: "fffff0",
    whitesmoke: "f5f5f5",
    ghostwhite: "f8f8ff",
    black: "000",
  }),
);
const ZERO = /^0*\.?0+(?:[a-z]+|%)?$/;
const TINY = /^(?:[01](?:\.\d+)?p[xt]|0?\.0\d*r?em|\d%)$/;
const FAR_OFF = /^-(?:\d{4,}|999)(?:px)?$|^-\d{3,}r?em$|^-\d{3,}v[wh]$/;

function colourOf(value: string): Colour | "transparent" | null {
  if (value === "transparent") return value;
  const [red, green, blue, alpha = 1] = /^rgba?\([\d\s.,/]+\)$/.test(value)
    ? (value.match(/[\d.]+/g) ?? []).map(Number)
    : [];
  if (red === undefined || green === undefined || blue === undefined) {
    return hexColour(NAMED_COLOURS.get(value) ?? value);
  }
  if (alpha === 0) return "transparent";
  return alpha === 1 ? [red, green, blue] : null;
}

function isStyledAway(style: Style): boolean {
  const has = (property: string, value: RegExp): boolean => value.test(style.get(property) ?? "");
  // What starts transparent and is animated is about to fade in.
  const fadesIn = ["animation", "animation-name", "transition"].some((name) => style.has(name));
  const isPositioned = has("position", /absolute|fixed|relative/);
  const hasNoRoom = ["height", "max-height", "width"].some((size) => has(size, /^[01](?:px)?$/));
  return (
    has("display", /^none$/) ||
    has("mso-hide", /^all$/) ||
    (has("opacity", ZERO) && !fadesIn) ||
    (isPositioned && (has("left", FAR_OFF) || has("top", FAR_OFF))) ||
    has("text-indent", FAR_OFF) ||
    has("margin-left", FAR_OFF) ||
    has("clip", /^rect\((?:[01](?:px)?[ ,]*){4}\)$/) ||
    has("clip-path", /^inset\((?:50|100)%\)$/) ||
    (hasNoRoom && has("overflow", /hidden|clip/))
  );
}

function removalOf({ name, attributes }: Element, style: Style): Hiding | null {
  if (NEVER_SHOWN.has(name)) return HIDING.code;
  if (RUBY_NOTES.has(name)) return HIDING.description;
  const isClosed = name === "dialog" && attributes.open === undefined;
  const isMarked = attributes.hidden !== undefined && attributes.hidden !== "until-found";
  return isClosed || isMarked || isStyledAway(style) ? HIDING.element : null;
}

function isTiny(style: Style, inherited: boolean): boolean {
  const size = style.get("font-size") ?? style.get("font")?.match(/[\d.]+(?:[a-z]+|%|(?=\/))/)?.[0];
  if (size === undefined) return inherited;
  return ZERO.test(size) || TINY.test(size) || (inherited && /\dem$|%$|inherit/.test(size));
}

/** Undefined where the element paints nothing, and null where we cannot tell what it paints. */
function paintOf({ attributes }: Element, style: Style): Colour | null | undefined {
  const image = style.get("background-image") ?? attributes.background ?? "none";
  if (image !== "none") return null;
  const written = style.get("background-color") ?? style.get("background") ?? attributes.bgcolor;
  const colour = colourOf(written?.toLowerCase() ?? "transparent");
  if (colour !== "transparent" && written !== "none") return colour;
  // It may have been placed over a picture.
  return /absolute|fixed/.test(style.get("position") ?? "") ? null : undefined;
}

function inkOf(
  element: Element,
  style: Style,
  parent: Appearance,
  trustsRules: boolean,
): Appearance["colour"] {
  const { name, attributes } = element;
  const written = style.get("color") ?? (name === "font" ? attributes.color : undefined);
  if (written === undefined) return name === "a" ? null : parent.colour;
  // Such text is filled with its background, usually a gradient.
  if (style.has("background-clip") || style.has("-webkit-background-clip")) return null;
  const isOwn = name === "font" || /(?:^|[\s;])color/i.test(attributes.style ?? "");
  return isOwn || trustsRules ? colourOf(written.toLowerCase()) : null;
}

export function appearanceOf(element: Element, parent: Appearance, sheet: Stylesheet): Appearance {
  if (parent.removed) return parent;
  const style = sheet.styleOf(element);
  // A page that hides the whole of itself has a script that shows it again.
  const isPage = element.name === "html" || element.name === "body";
  const visibility = isPage ? undefined : style.get("visibility");
  const paint = paintOf(element, style);
  return {
    removed: isPage ? null : removalOf(element, style),
    invisible: visibility ? /hidden|collapse/.test(visibility) : parent.invisible,
    tiny: !isPage && isTiny(style, parent.tiny),
    colour: inkOf(element, style, parent, sheet.knowsBackgrounds || Boolean(paint)),
    background: paint === undefined ? parent.background : paint,
    inFurniture: parent.inFurniture || isFurniture(element),
  };
}

/** Null for text that a reader sees. */
export function hidingOf(look: Appearance): Hiding | null {
  const { removed, invisible, tiny, colour, background, inFurniture } = look;
  if (removed && removed !== HIDING.element) return removed;
  let hiding: Hiding | null = null;
  if (removed || invisible) hiding = HIDING.element;
  else if (tiny) hiding = HIDING.size;
  else if (colour === "transparent" || blendsIn(colour, background)) hiding = HIDING.colour;
  return hiding && inFurniture ? HIDING.menu : hiding;
}

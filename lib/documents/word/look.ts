import { blendsIn, type Colour, hexColour, WHITE } from "@/lib/documents/colour";
import { HIDING, type Hiding } from "@/lib/documents/hidden";
import type { XmlNode } from "@/lib/documents/office/xml";
import { isOn, setting, type Settings } from "@/lib/documents/word/styles";

/** How a run of text is shown. */
export interface Look {
  hiding: Hiding | null;
  /** It is hidden, yet takes up room on the page. */
  leavesGap: boolean;
  bold: boolean;
  italic: boolean;
  struck: boolean;
  script: string | undefined;
  isCode: boolean;
}

/** In half points. */
const LARGEST_UNREADABLE_SIZE = 4;
const TYPEWRITER_FACE = /courier|consolas|menlo|monaco|console|cascadia|\b(?:mono|code)\b/i;
const CODE_STYLE = /code|verbatim|keyboard|typewriter/i;

/** The colour behind text once a shading is laid over `under`. Null when we cannot tell. */
export function shaded(shading: XmlNode | undefined, under: Colour | null): Colour | null {
  const { val = "clear", fill = "auto" } = shading?.attributes ?? {};
  if (val !== "clear" && val !== "nil") return null;
  return fill === "auto" || val === "nil" ? under : hexColour(fill);
}

function backgroundOf(settings: Settings, under: Colour | null): Colour | null {
  const highlight = setting(settings, "highlight")?.attributes.val ?? "none";
  if (highlight === "none") return shaded(setting(settings, "shd"), under);
  return highlight === "white" ? WHITE : null;
}

function hidingOf(settings: Settings, under: Colour | null): Hiding | null {
  if (isOn(settings, "vanish")) return HIDING.marked;
  if (Number(setting(settings, "sz")?.attributes.val) <= LARGEST_UNREADABLE_SIZE)
    return HIDING.size;
  const colour = hexColour(setting(settings, "color")?.attributes.val ?? "");
  return blendsIn(colour, backgroundOf(settings, under)) ? HIDING.colour : null;
}

export function lookOf(settings: Settings, background: Colour | null): Look {
  const hiding = hidingOf(settings, background);
  return {
    hiding,
    leavesGap: hiding !== null && hiding !== HIDING.marked,
    bold: isOn(settings, "b"),
    italic: isOn(settings, "i"),
    struck: isOn(settings, "strike") || isOn(settings, "dstrike"),
    script: setting(settings, "vertAlign")?.attributes.val,
    isCode:
      TYPEWRITER_FACE.test(setting(settings, "rFonts")?.attributes.ascii ?? "") ||
      CODE_STYLE.test(setting(settings, "rStyle")?.attributes.val ?? ""),
  };
}

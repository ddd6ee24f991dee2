const names = (list: string): Set<string> => new Set(list.split(/\s+/));

export interface Element {
  name: string;
  attributes: Record<string, string>;
  classes: string[];
  parent: Element | null;
}

export const BLOCKS = names(`address article aside blockquote body button caption center dd details
  dialog dir div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr
  legend li main menu nav ol option p pre section summary table tbody text textarea tfoot thead tr ul`);

/** What they hold is code, or is shown only where the element itself cannot be. */
export const NEVER_SHOWN =
  names(`script style template noscript noframes noembed title iframe object
  canvas audio video datalist desc defs metadata annotation annotation-xml xml`);

/** A reading aid over a word, which would otherwise land in the middle of its sentence. */
export const RUBY_NOTES = names("rt rp");

export const BOLD = names("b strong");
export const EMPHASIS = names("b strong i em");
export const STRUCK = names("s del strike");
export const LISTS = names("ul ol menu dir");

const FURNITURE = names("nav dialog menu form select button header footer svg");
const FURNITURE_NAME =
  /menu|nav|dialog|modal|popup|popover|dropdown|tooltip|cookie|consent|banner|alert|sr-only|screen-?reader|visually-?hidden/i;

/** Menus, dialogs and forms, parts of which every site hides until they are wanted. */
export function isFurniture({ name, attributes }: Element): boolean {
  if (name === "html" || name === "body") return false;
  const { role = "", id = "", class: classes = "" } = attributes;
  return FURNITURE.has(name) || FURNITURE_NAME.test(`${role} ${id} ${classes}`);
}

/** "{#methods}" or "{#methods .wide}", which site builders turn into a link's target and never show. */
const ANCHOR = /\s?\{:? ?#[^\s{}][^{}\n]{0,200}\}\s*$/;

export function withoutAnchor(heading: string): string {
  return heading.replace(ANCHOR, "");
}

import type { Rule } from "./distillate";
import { CLAUSE, firstCapture, namedField, withoutEmphasis } from "./fields";
import { saysThereIsNothing, type Item } from "./items";

const BOUND_PARTIES = [
  new RegExp(
    String.raw`\b(?:binds?|binding (?:up)?on|appl(?:y|ies) to)\b\s*[:=]?\s*${CLAUSE}`,
    "i",
  ),
  namedField("who|bound"),
  // "Tenants must…" names who is bound. "The gate must be locked" does not.
  /^(?!it\b|there\b|this\b)([\p{L}][\p{L}\s'’-]{1,60}?) (?:must|shall|should|may|(?:is|are) required to)\b(?! (?:not |never |always )?be\b)/iu,
];
const NOBODY = /^(?:no ?one|no-one|nobody|none|n\/a|unknown|unclear|unspecified|not stated)\b/i;
const STATUSES = [
  namedField("status"),
  /[([;,]\s*(mandatory|required|recommended|advisory|optional|proposed|draft|in force|repealed)\s*(?:[)\];,.]|$)/i,
];

export function readRules(items: Item[]): Rule[] {
  const hasBullets = items.some(({ isBullet }) => isBullet);
  return items
    .filter((item) => item.isBullet === hasBullets && !saysThereIsNothing(item))
    .map(({ line, text }) => {
      const prose = withoutEmphasis(text);
      const party = firstCapture(prose, BOUND_PARTIES);
      const binds = party === null || NOBODY.test(party) ? null : party;
      return { line, text, binds, status: firstCapture(prose, STATUSES) };
    });
}

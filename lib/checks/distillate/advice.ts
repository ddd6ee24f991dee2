import { readDate } from "@/lib/documents/dates";
import type { Distillate, Finding } from "@/lib/formats/distillate/distillate";
import type { Remark } from "./report";

const MOST_LEADS = 2;

const NAMES_A_RELATION = /\b(?:corroborat|extend|extension|correct(?:s|ed|ing|ion)|contradict)/i;
const TOUCHES_NO_SEED =
  /^\W*(?:none|n\/a|not applicable)\b|\b(?:no|none of the|not \w+(?: on)? (?:any|the)(?: of the)?) seed\b|\b(?:untouched|not touched|not addressed)\b/i;

/** What a critical assessment must speak of, by the words that people use for it. */
const ASSESSED = {
  "any conflict of interest":
    /conflict|interest|bias|\bstake|\bfund|sponsor|independent|incentive|reason to|\bsells?\b|vendor/i,
  "whether the source is a primary account or repeats another":
    /primary|secondary|first-?hand|second-?hand|repeat|restate|original|summari[sz]es/i,
};

function inWords(names: string[]): string {
  const last = names.at(-1) ?? "";
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} or ${last}` : last;
}

function findingAdvice(finding: Finding): Remark[] {
  const { figure, unit, denominator, date, label, quotes } = finding;
  const parts = { number: figure, unit, denominator, date, label, quote: quotes[0] ?? null };
  const missing = Object.entries(parts).flatMap(([name, value]) => (value === null ? [name] : []));
  if (missing.length === 0) return [];
  const message = `Finding ${finding.number} seems to give no ${inWords(missing)}. Add what the source allows.`;
  return [{ code: "finding-incomplete", message, line: finding.line }];
}

function dateAdvice({ date }: Distillate): Remark[] {
  const { doubt } = readDate(date ?? "");
  return doubt === null ? [] : [{ code: "uncertain-date", message: doubt, line: 1 }];
}

function ruleAdvice({ rules }: Distillate): Remark[] {
  return rules.flatMap(({ binds, line }, at) => {
    const message = `Rule ${at + 1} binds no one. Say who must follow it, as in "this binds all staff".`;
    return binds === null ? [{ code: "rule-binds-no-one", message, line }] : [];
  });
}

function assessmentAdvice({ sections }: Distillate): Remark[] {
  const section = sections.find(({ role }) => role === "Critical assessment");
  // An empty one is a fault of its own.
  if (!section?.body.trim()) return [];
  const missing = Object.entries(ASSESSED).filter(([, words]) => !words.test(section.body));
  if (missing.length === 0) return [];
  const message = `The critical assessment seems not to speak of ${missing.map(([what]) => what).join(", or of ")}.`;
  return [{ code: "assessment-incomplete", message, line: section.line }];
}

function relationAdvice({ relations }: Distillate): Remark[] {
  const message =
    "The relation to the seed is not named. Say whether the source corroborates, extends, corrects or contradicts the seed claim.";
  return relations
    .filter(({ text }) => !NAMES_A_RELATION.test(text) && !TOUCHES_NO_SEED.test(text))
    .map(({ line }) => ({ code: "relation-unnamed", message, line }));
}

function leadAdvice({ leads }: Distillate): Remark[] {
  const firstExtra = leads[MOST_LEADS];
  if (!firstExtra) return [];
  const message = `There are ${leads.length} leads. Keep the one or two most worth checking.`;
  return [{ code: "too-many-leads", message, line: firstExtra.line }];
}

export function strayQuoteAdvice(line: number): Remark {
  const message = `Line ${line} looks like a quote but was not checked. Start it with a bullet and its opening quotation mark.`;
  return { code: "stray-quote", message, line };
}

/** What would make the distillate more useful. None of it fails the check. */
export function adviceOn(distillate: Distillate): Remark[] {
  return [
    ...dateAdvice(distillate),
    ...distillate.findings.flatMap(findingAdvice),
    ...ruleAdvice(distillate),
    ...assessmentAdvice(distillate),
    ...relationAdvice(distillate),
    ...leadAdvice(distillate),
    ...distillate.strayQuoteLines.map(strayQuoteAdvice),
  ];
}

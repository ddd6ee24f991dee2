import { type Declaration, parseDeclarations, parseRules } from "@/lib/documents/html/css";
import type { Element } from "@/lib/documents/html/elements";

/** One step of a selector, such as `div.note[hidden]`. */
interface Compound {
  parts: string[];
  /** Whether the step before it must be its parent, and not just any ancestor. */
  isChild: boolean;
}

interface SelectorRule {
  /** From the element outwards. */
  steps: Compound[];
  /** Its specificity and then its order, as one number. */
  weight: number;
  declarations: Declaration[];
}

export type Style = Map<string, string>;

const PART = /[.#]?[\w\u0080-\uffff-]+|\[[\w-]+(?:=["']?[\w-]*["']?)?\]|\*/g;
const LONGEST_SELECTOR = 300;
/** These two bound the work for each element, whatever the page holds. */
const MOST_RULES_FOR_A_NAME = 200;
const FURTHEST_ANCESTOR = 40;

/** Null for a selector with pseudo-classes, siblings or anything else that is not simple. */
function stepsOf(selector: string): Compound[] | null {
  if (selector === "" || selector.length > LONGEST_SELECTOR) return null;
  const words = selector.replaceAll(">", " > ").trim().split(/\s+/);
  const steps: Compound[] = [];
  for (const [at, word] of words.entries()) {
    if (word === ">") continue;
    const parts = word.match(PART) ?? [];
    if (parts.join("") !== word) return null;
    steps.unshift({ parts, isChild: words[at - 1] === ">" });
  }
  return steps;
}

function specificityOf(steps: Compound[]): number {
  const weightOf = (part: string): number => {
    if (part.startsWith("#")) return 10_000;
    return /^[.[]/.test(part) ? 100 : Number(part !== "*");
  };
  return steps.flatMap(({ parts }) => parts).reduce((sum, part) => sum + weightOf(part), 0);
}

function hasPart({ name, attributes, classes }: Element, part: string): boolean {
  if (part.startsWith(".")) return classes.includes(part.slice(1));
  if (part.startsWith("#")) return attributes.id?.toLowerCase() === part.slice(1);
  if (!part.startsWith("[")) return part === name || part === "*";
  const [attribute = "", value] = part.replace(/[[\]"']/g, "").split("=");
  if (!Object.hasOwn(attributes, attribute)) return false;
  return value === undefined || attributes[attribute]?.toLowerCase() === value;
}

function matches(element: Element, steps: Compound[]): boolean {
  let candidate: Element | null = element;
  let reach = 1;
  for (const { parts, isChild } of steps) {
    const fits = (one: Element): boolean => parts.every((part) => hasPart(one, part));
    while (candidate && !fits(candidate)) candidate = --reach > 0 ? candidate.parent : null;
    if (!candidate) return false;
    candidate = candidate.parent;
    reach = isChild ? 1 : FURTHEST_ANCESTOR;
  }
  return true;
}

/** A page's own simple rules, applied in the order of the cascade. */
export class Stylesheet {
  /** False when a sheet or a rule that we cannot read may paint a background. */
  readonly knowsBackgrounds: boolean;
  private readonly rulesByName = new Map<string, SelectorRule[]>();

  constructor(styles: string[], linksStyles: boolean) {
    this.knowsBackgrounds = !linksStyles && !styles.some((css) => css.includes("@import"));
    const rules = styles.flatMap(parseRules);
    for (const [order, { selectors, declarations }] of rules.entries()) {
      const paints = declarations.some(({ property }) => property.startsWith("background"));
      for (const steps of selectors.map(stepsOf)) {
        if (!steps && paints) this.knowsBackgrounds = false;
        if (!steps) continue;
        this.add({ steps, declarations, weight: specificityOf(steps) + order / rules.length });
      }
    }
  }

  private add(rule: SelectorRule): void {
    const parts = rule.steps[0]?.parts ?? [];
    const name = parts.findLast((part) => !part.startsWith("[")) ?? "*";
    const rules = this.rulesByName.get(name) ?? [];
    if (rules.length < MOST_RULES_FOR_A_NAME) rules.push(rule);
    this.rulesByName.set(name, rules);
  }

  /** What the rules and the element's own `style` declare for it. Nothing is inherited here. */
  styleOf(element: Element): Style {
    const { name, classes, attributes } = element;
    const id = `#${attributes.id?.toLowerCase() ?? ""}`;
    const declarations = ["*", name, id, ...classes.map((className) => `.${className}`)]
      .flatMap((key) => this.rulesByName.get(key) ?? [])
      .filter(({ steps }) => matches(element, steps))
      .sort((one, other) => one.weight - other.weight)
      .flatMap((rule) => rule.declarations)
      .concat(parseDeclarations(attributes.style ?? ""))
      .sort((one, other) => Number(one.important) - Number(other.important));
    return new Map(declarations.map(({ property, value }) => [property, value]));
  }
}

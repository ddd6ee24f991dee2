import {
  child,
  childrenNamed,
  descendants,
  valueAt,
  type XmlNode,
} from "@/lib/documents/office/xml";

/** Longer chains of styles based on styles are circular. */
const LONGEST_CHAIN = 20;

/** Lists of settings, such as a run's own and then its styles'. The first to have one decides. */
export type Settings = (XmlNode | undefined)[];

export function setting(settings: Settings, ...path: string[]): XmlNode | undefined {
  for (const node of settings) {
    const found = child(node, ...path);
    if (found) return found;
  }
  return undefined;
}

/** A switch is on by being there, unless its value says otherwise. */
export function isOn(settings: Settings, name: string): boolean {
  const found = setting(settings, name);
  return found !== undefined && !/^(?:0|false|off)$/.test(found.attributes.val ?? "");
}

export class Styles {
  private readonly byId: Map<string, XmlNode>;

  constructor(part: XmlNode | undefined) {
    const styles = childrenNamed(part, "style");
    this.byId = new Map(styles.map((style) => [style.attributes.styleId ?? "", style]));
  }

  /** A style and those that it is based on. */
  private chain(id: string | undefined): XmlNode[] {
    const chain: XmlNode[] = [];
    let style = id === undefined ? undefined : this.byId.get(id);
    while (style && chain.length < LONGEST_CHAIN) {
      chain.push(style);
      style = this.byId.get(valueAt(style, "basedOn") ?? "");
    }
    return chain;
  }

  /** `group` is "pPr" for a paragraph's settings and "rPr" for a run's. */
  settings(id: string | undefined, group: "pPr" | "rPr"): Settings {
    return this.chain(id).map((style) => child(style, group));
  }

  /** In small letters. Word's own styles have English names in every language, but not ids. */
  nameOf(id: string | undefined): string {
    return (valueAt(this.byId.get(id ?? ""), "name") ?? id ?? "").toLowerCase();
  }

  /** Whether a table's style colours any of its rows or columns. */
  shadesCells(id: string | undefined): boolean {
    const shadings = this.chain(id).flatMap((style) => descendants(style, "shd"));
    return shadings.some(({ attributes }) => !/^(?:auto|ffffff)$/i.test(attributes.fill ?? "auto"));
  }
}

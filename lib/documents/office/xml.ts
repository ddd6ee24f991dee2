import { Parser } from "htmlparser2";
import { itemAt } from "@/lib/text/item-at";

/** Names have no prefix, since a file may choose its own. */
export interface XmlNode {
  name: string;
  attributes: Record<string, string>;
  children: XmlNode[];
  text: string;
}

/** Takes each finished child of the elements so named, which is then dropped from the tree. */
export interface Streaming {
  parent: string;
  take: (node: XmlNode) => void;
}

/** Tables in text boxes in tables stay far below this, and the readers recurse once a level. */
const DEEPEST = 200;

export class MalformedXml extends Error {}

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Gives the root element. A DTD is ignored, so no entity is ever expanded or fetched. */
export function parseXml(xml: string, streaming?: Streaming): XmlNode {
  const open: XmlNode[] = [{ name: "", attributes: {}, children: [], text: "" }];
  const parser = new Parser(
    {
      onopentag(name, written) {
        if (open.length > DEEPEST) throw new MalformedXml();
        const attributes: Record<string, string> = {};
        for (const [key, value] of Object.entries(written)) attributes[localName(key)] = value;
        open.push({ name: localName(name), attributes, children: [], text: "" });
      },
      ontext(text) {
        itemAt(open, -1).text += text;
      },
      onclosetag(name) {
        const node = open.length > 1 ? open.pop() : undefined;
        if (node?.name !== localName(name)) throw new MalformedXml();
        const parent = itemAt(open, -1);
        if (parent.name === streaming?.parent) streaming.take(node);
        else parent.children.push(node);
      },
    },
    { xmlMode: true },
  );
  parser.write(xml);
  // The parser would close what is open, and half a document would pass for a whole one.
  const [root] = itemAt(open, 0).children;
  if (!root || open.length > 1) throw new MalformedXml();
  return root;
}

/** Follows a path of names down from a node. */
export function child(node: XmlNode | undefined, ...path: string[]): XmlNode | undefined {
  for (const name of path) node = node?.children.find((one) => one.name === name);
  return node;
}

export function childrenNamed(node: XmlNode | undefined, name: string): XmlNode[] {
  return node?.children.filter((one) => one.name === name) ?? [];
}

/** The outermost nodes of that name, at any depth. */
export function descendants(node: XmlNode | undefined, name: string): XmlNode[] {
  return (
    node?.children.flatMap((one) => (one.name === name ? [one] : descendants(one, name))) ?? []
  );
}

/** The `val` attribute at the end of a path, where Word keeps nearly every setting. */
export function valueAt(node: XmlNode | undefined, ...path: string[]): string | undefined {
  return child(node, ...path)?.attributes.val;
}

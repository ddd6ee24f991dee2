import type { SourceMetadata } from "@/lib/documents/document";
import { appliesOnScreen } from "@/lib/documents/html/css";
import type { Element } from "@/lib/documents/html/elements";
import { parsePage } from "@/lib/documents/html/parse";
import { squeezeSpaces } from "@/lib/text/words";

/** What must be known of a page before its text is read. */
export interface Head {
  metadata: SourceMetadata;
  styles: string[];
  linksStyles: boolean;
}

/** The names of `meta` and `link` elements, the most trusted first. */
const FIELDS: [field: keyof SourceMetadata, names: string[]][] = [
  ["title", ["citation_title", "dc.title", "og:title", "title"]],
  ["author", ["citation_author", "dc.creator", "author"]],
  [
    "date",
    [
      "citation_publication_date",
      "citation_date",
      "dc.date",
      "dcterms.date",
      "article:published_time",
      "datepublished",
      "date",
    ],
  ],
  ["url", ["link:canonical", "og:url", "saved from"]],
  ["license", ["link:license", "dc.rights", "license"]],
];
const SAVED_FROM = /^\s*saved from url=\(\d+\)(\S+)/;

function metadataFrom(stated: Map<string, string[]>): SourceMetadata {
  const metadata: SourceMetadata = {};
  for (const [field, names] of FIELDS) {
    const values = names.map((name) => stated.get(name)).find((found) => found !== undefined);
    const value = field === "author" ? values?.join("; ") : values?.[0];
    if (value && (field !== "url" || /^https?:\/\//i.test(value))) metadata[field] = value;
  }
  return metadata;
}

function isUnused({ attributes, parent }: Element): boolean {
  const isInert = parent?.name === "noscript" || parent?.name === "template";
  return isInert || !appliesOnScreen(attributes.media ?? "");
}

export function readHead(file: string): Head {
  const stated = new Map<string, string[]>();
  const styles: string[] = [];
  let content: string | null = null;
  const state = (name: string, written = ""): void => {
    const [key, value] = [name.toLowerCase(), squeezeSpaces(written)];
    if (value === "") return;
    if (!stated.get(key)?.push(value)) stated.set(key, [value]);
  };

  parsePage(file, {
    open({ name, attributes }) {
      const key = attributes.name ?? attributes.property ?? attributes.itemprop ?? "";
      if (name === "meta") state(key, attributes.content);
      if (name === "link") state(`link:${attributes.rel ?? ""}`, attributes.href);
      if (name === "style" || name === "title") content = "";
    },
    text(text) {
      if (content !== null) content += text;
    },
    close(element) {
      if (content === null) return;
      if (element.name === "style" && !isUnused(element)) styles.push(content);
      if (element.name === "title" && element.parent?.name !== "svg") state("title", content);
      content = null;
    },
    comment: (text) => state("saved from", SAVED_FROM.exec(text)?.[1]),
  });
  const linksStyles = [...stated.keys()].some((key) => /^link:.*stylesheet/.test(key));
  return { metadata: metadataFrom(stated), styles, linksStyles };
}

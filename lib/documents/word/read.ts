import { WHITE } from "@/lib/documents/colour";
import type { SourceMetadata } from "@/lib/documents/document";
import { HIDING } from "@/lib/documents/hidden";
import { type OfficeKind, OfficePackage } from "@/lib/documents/office/package";
import { child, childrenNamed, descendants, type XmlNode } from "@/lib/documents/office/xml";
import type { FullReading } from "@/lib/documents/reading-builder";
import { Numbering } from "@/lib/documents/word/numbering";
import { RunReader } from "@/lib/documents/word/runs";
import { Shapes } from "@/lib/documents/word/shapes";
import { type Place, StoryWriter } from "@/lib/documents/word/story";
import { Styles } from "@/lib/documents/word/styles";
import { InputError } from "@/lib/text/input-error";
import { plural } from "@/lib/text/plural";
import { squeezeSpaces } from "@/lib/text/words";

export const WORD: OfficeKind = {
  name: "Word file",
  program: "Word",
  extension: ".docx",
  oldExtension: ".doc",
};
const METADATA_FIELDS = [
  ["title", "title"],
  ["author", "creator"],
  ["date", "created"],
] as const;
/** What programs write when nobody has filled a property in. */
const PLACEHOLDER =
  /^(?:word document|untitled|un-named|unknown|author|user|python-docx|microsoft office user)$/i;

function wordsOf(node: XmlNode | undefined): string {
  const textOf = (paragraph: XmlNode): string =>
    descendants(paragraph, "t")
      .map(({ text }) => text)
      .join("");
  return descendants(node, "p").map(textOf).join("\n");
}

function metadataOf(properties: XmlNode | undefined): SourceMetadata {
  const metadata: SourceMetadata = {};
  for (const [field, name] of METADATA_FIELDS) {
    const value = squeezeSpaces(child(properties, name)?.text ?? "");
    if (value !== "" && !PLACEHOLDER.test(value)) metadata[field] = value;
  }
  return metadata;
}

function addAside(story: StoryWriter, node: XmlNode, place: Place): void {
  story.add(node, place);
  story.finishStory(place);
}

/**
 * Numbered in the order that the body cites them. One whose mark was deleted goes with it.
 * Gives each one's name by the file's own id.
 */
function addNotes(
  story: StoryWriter,
  kind: string,
  part: XmlNode | undefined,
  cited: Set<string>,
  page: Place,
): [string, string][] {
  const unused = new Map(
    childrenNamed(part, kind).map((note) => [`${kind} ${note.attributes.id}`, note]),
  );
  const names: [string, string][] = [];
  for (const key of [...cited]) {
    const note = unused.get(key);
    if (!note) continue;
    const name = `${kind} ${names.length + 1}`;
    names.push([key, name]);
    addAside(story, note, { ...page, note: name });
    unused.delete(key);
  }
  for (const note of unused.values()) story.builder.hidden.add(HIDING.note, wordsOf(note));
  return names;
}

/** Once each, though a file repeats them for every section. A lone page number is not kept. */
function addMargins(story: StoryWriter, kind: string, parts: XmlNode[], page: Place): void {
  const distinct = new Map(parts.map((part) => [wordsOf(part), part]));
  for (const [words, part] of distinct) {
    if (/\p{L}/u.test(words)) addAside(story, part, { ...page, note: kind });
  }
}

function noticesOf({ trackedChanges, hasUnreadObjects }: RunReader): string[] {
  const notices: string[] = [];
  if (trackedChanges > 0) {
    notices.push(
      `The file has ${plural(trackedChanges, "tracked change")}. It was read with all changes accepted, so deleted words cannot be quoted.`,
    );
  }
  if (hasUnreadObjects) {
    notices.push(
      "The words in charts, SmartArt and embedded files were not read. To quote them, save the file as PDF.",
    );
  }
  return notices;
}

export function readWord(bytes: Uint8Array): FullReading {
  const file = new OfficePackage(bytes, WORD);
  const mainPath = file.mainPath("word/document.xml");
  const related = file.relationships(mainPath);
  const partsOf = (wanted: string): XmlNode[] =>
    related.filter(({ type }) => type === wanted).flatMap(({ path }) => file.read(path) ?? []);
  const partOf = (type: string): XmlNode | undefined =>
    partsOf(type)[0] ?? file.read(`word/${type}.xml`);

  const styles = new Styles(partOf("styles"));
  const runs = new RunReader(styles);
  const story = new StoryWriter(styles, runs, new Shapes(new Numbering(partOf("numbering"))));
  // Word shows a page's own colour only with this setting. Any text may then be readable.
  const page: Place = {
    background: child(partOf("settings"), "displayBackgroundShape") ? null : WHITE,
  };
  const main = file.read(mainPath, { parent: "body", take: (node) => story.add(node, page) });
  if (main?.name !== "document") throw file.otherKind();
  story.finishStory(page);

  const noteNames = new Map(
    ["footnote", "endnote"].flatMap((kind) =>
      addNotes(story, kind, partOf(`${kind}s`), runs.citedNotes, page),
    ),
  );
  const noteReferences = story.typesetting.noteReferences.flatMap(({ at, note: id }) => {
    const note = noteNames.get(id);
    return note === undefined ? [] : [{ at, note }];
  });
  for (const kind of ["header", "footer"]) addMargins(story, kind, partsOf(kind), page);
  const properties = file.read("docProps/core.xml");
  const { hidden } = story.builder;
  hidden.add(HIDING.note, wordsOf(partOf("comments")));
  for (const name of ["subject", "description", "keywords"]) {
    hidden.add(HIDING.properties, child(properties, name)?.text ?? "");
  }

  const reading = story.builder.finish();
  if (reading.blocks.length === 0 && related.some(({ type }) => type === "image")) {
    throw new InputError(
      "the file has pictures but no text, so it may be a scan. Run OCR on it, and use the text from that.",
    );
  }
  // The file is not text, so no place in it answers to a place in the reading.
  delete reading.origin;
  const typesetting = { ...story.typesetting, noteReferences };
  return { ...reading, typesetting, notices: noticesOf(runs), metadata: metadataOf(properties) };
}

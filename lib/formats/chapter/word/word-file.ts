import { OfficePackage } from "@/lib/documents/office/package";
import { WORD } from "@/lib/documents/word/read";
import { openZip, pathOf } from "@/lib/documents/zip-entry";
import { type Part, parsePart } from "./parts";

/** The body and the notes of a Word file, and a way to write it again with these changed. */
export class WordFile {
  readonly parts: Part[];

  constructor(private readonly bytes: Uint8Array) {
    const file = new OfficePackage(bytes, WORD);
    const mainPath = file.mainPath("word/document.xml");
    const notes = file
      .relationships(mainPath)
      .filter(({ type }) => /^(?:foot|end)notes$/.test(type));
    const paths = new Set([mainPath, ...notes.map(({ path }) => path)].map(keyOf));
    this.parts = openZip(bytes)
      .getEntries()
      .filter((entry) => paths.has(keyOf(pathOf(entry))))
      .map((entry) => parsePart(pathOf(entry), entry.getData().toString("utf8")));
  }

  /** Every other part is copied as it is, without being unpacked. */
  rewritten(xmlOf: (part: Part) => string): Uint8Array {
    const zip = openZip(Buffer.from(this.bytes));
    for (const part of this.parts) {
      const xml = xmlOf(part);
      const entry = zip.getEntries().find((each) => pathOf(each) === part.path);
      if (xml !== part.xml) entry?.setData(Buffer.from(xml));
    }
    return zip.toBuffer();
  }
}

function keyOf(path: string): string {
  return path.replaceAll("\\", "/").toLowerCase();
}

import AdmZip from "adm-zip";
import { OfficePackage } from "@/lib/documents/office/package";
import { WORD } from "@/lib/documents/word/read";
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
    this.parts = this.open()
      .getEntries()
      .filter(({ entryName }) => paths.has(keyOf(entryName)))
      .map((entry) => parsePart(entry.entryName, entry.getData().toString("utf8")));
  }

  /** Every other part is copied as it is, without being unpacked. */
  rewritten(xmlOf: (part: Part) => string): Uint8Array {
    const zip = this.open();
    for (const part of this.parts) {
      const xml = xmlOf(part);
      if (xml !== part.xml) zip.updateFile(part.path, Buffer.from(xml));
    }
    return zip.toBuffer();
  }

  private open(): AdmZip {
    return new AdmZip(Buffer.from(this.bytes), { noSort: true });
  }
}

function keyOf(path: string): string {
  return path.replaceAll("\\", "/").toLowerCase();
}

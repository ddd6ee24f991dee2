import { posix } from "node:path";
import type AdmZip from "adm-zip";
import { MalformedXml, parseXml, type Streaming, type XmlNode } from "@/lib/documents/office/xml";
import { contentOf, openZip, pathOf, swells } from "@/lib/documents/zip-entry";
import { InputError } from "@/lib/text/input-error";

/** What a file should be, for messages. */
export interface OfficeKind {
  name: string;
  program: string;
  extension: string;
  oldExtension: string;
}

export interface Relationship {
  id: string;
  /** The last step of its type, such as "footnotes". */
  type: string;
  path: string;
}

const MEGABYTE = 1024 * 1024;
/** The XML of a report of several thousand pages. Pictures are never unpacked. */
const MOST_UNPACKED = 150 * MEGABYTE;
/** A small part is harmless however well it packs. */
const HARMLESS_SIZE = 10 * MEGABYTE;
const MOST_ENTRIES = 20_000;
/** The container of Office before 2007, which also wraps a newer file that has a password. */
const COMPOUND_FILE = "d0cf11e0a1b11ae1";

/** The zip of XML parts that a Word file or a workbook is. */
export class OfficePackage {
  private readonly entries: Map<string, AdmZip.IZipEntry>;
  private unpacked = 0;

  constructor(
    bytes: Uint8Array,
    private readonly kind: OfficeKind,
  ) {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    if (buffer.toString("hex", 0, 8) === COMPOUND_FILE) {
      throw buffer.includes("EncryptedPackage", 0, "utf16le") ? this.encrypted() : this.tooOld();
    }
    if (buffer.toString("latin1", 0, 2) !== "PK") throw this.otherKind();
    this.entries = new Map(
      this.listEntries(buffer).map((entry) => [pathOf(entry).toLowerCase(), entry]),
    );
  }

  /** Undefined when the file has no such part. */
  read(path: string | undefined, streaming?: Streaming): XmlNode | undefined {
    const entry = this.entries.get(path?.toLowerCase() ?? "");
    if (!entry) return undefined;
    const { size, compressedSize, flags } = entry.header;
    if (flags & 1) throw this.encrypted();
    this.unpacked += size;
    const isSwollen = size > HARMLESS_SIZE && swells(compressedSize, size);
    if (isSwollen || this.unpacked > MOST_UNPACKED) {
      throw new InputError(
        `the ${this.kind.name} unpacks to far more than can be read. If it really is that long, divide it into smaller files.`,
      );
    }
    const content = contentOf(entry);
    if (!content) throw this.damaged();
    try {
      const isUtf16 = content[0] === 0xff && content[1] === 0xfe;
      return parseXml(content.toString(isUtf16 ? "utf16le" : "utf8"), streaming);
    } catch (error) {
      throw error instanceof MalformedXml ? this.damaged() : error;
    }
  }

  /** The parts that a part refers to. The empty path stands for the file as a whole. */
  relationships(path: string): Relationship[] {
    const folder = posix.dirname(path);
    const listed = this.read(posix.join(folder, "_rels", `${posix.basename(path)}.rels`));
    return (listed?.children ?? []).map(({ attributes: { Id = "", Type = "", Target = "" } }) => ({
      id: Id,
      type: posix.basename(Type),
      path: Target.startsWith("/") ? Target.slice(1) : posix.join(folder, Target),
    }));
  }

  mainPath(usualPath: string): string {
    return this.relationships("").find(({ type }) => type === "officeDocument")?.path ?? usualPath;
  }

  damaged(): InputError {
    const { name, program } = this.kind;
    return new InputError(
      `the ${name} is damaged or incomplete. Get a new copy, or open it in ${program} and save it again.`,
    );
  }

  otherKind(): InputError {
    const { name, extension } = this.kind;
    return new InputError(
      `the file is not a ${name} in the ${extension} format. Open it in the program that made it, and save it as ${extension}.`,
    );
  }

  private encrypted(): InputError {
    const { name, program } = this.kind;
    return new InputError(
      `the ${name} is encrypted with a password. Open it in ${program}, remove the password and save a copy.`,
    );
  }

  private tooOld(): InputError {
    const { program, extension, oldExtension } = this.kind;
    return new InputError(
      `the file is in ${program}'s old ${oldExtension} format. Open it in ${program} and save it as ${extension}.`,
    );
  }

  private listEntries(buffer: Buffer): AdmZip.IZipEntry[] {
    try {
      const zip = openZip(buffer);
      if (zip.getEntryCount() <= MOST_ENTRIES) return zip.getEntries();
    } catch {
      // Whatever the library trips over, the file is damaged.
    }
    throw this.damaged();
  }
}

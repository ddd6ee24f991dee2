import type { PDFDocumentProxy } from "pdfjs-dist";
import type { SourceMetadata } from "@/lib/documents/document";
import { squeezeSpaces } from "@/lib/text/words";

/** What programs write when nobody gave a title: a file's name, or a placeholder. */
const NO_TITLE =
  /^(?:untitled|microsoft \w+ - |document\d*$)|\.(?:docx?|pdf|dvi|tex|indd|qxd|wpd|rtf|odt|ps)$/i;
const LONGEST_FIELD = 500;

/** As pdf.js returns it. Its own types leave out that a file may have no XMP record. */
interface FoundMetadata {
  info: object;
  metadata: { get(name: string): unknown } | null;
}

/** From the file's XMP record, or else from its older information dictionary. */
export async function metadataOf(pdf: PDFDocumentProxy): Promise<SourceMetadata> {
  const found: FoundMetadata | null = await pdf.getMetadata().catch(() => null);
  const info: Record<string, unknown> = { ...found?.info };
  const field = (xmpName: string, infoName = ""): string =>
    plain(found?.metadata?.get(xmpName)) || plain(info[infoName]);

  const title = field("dc:title", "Title");
  const date = /^(?:D:)?(\d{4})-?(\d\d)?-?(\d\d)?/.exec(field("xmp:createdate", "CreationDate"));
  const doi = field("prism:doi");
  const fields = {
    title: NO_TITLE.test(title) ? "" : title,
    author: field("dc:creator", "Author"),
    date: date?.slice(1).filter(Boolean).join("-"),
    url: doi && `https://doi.org/${doi}`,
    license: field("dc:rights"),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

function plain(value: unknown): string {
  if (Array.isArray(value)) return plain(value.map(plain).filter(Boolean).join(", "));
  if (typeof value !== "string") return "";
  return squeezeSpaces(value.slice(0, LONGEST_FIELD).replace(/[\p{Cc}\p{Cs}]/gu, " ")).trim();
}

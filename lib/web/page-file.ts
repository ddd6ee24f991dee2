import { isUtf8 } from "node:buffer";
import { MIMEType } from "node:util";
import { isReadableFormat } from "@/lib/documents/read-document";
import { decodeFile } from "@/lib/text/decode";
import { FetchError } from "./fetch-error";
import type { FetchedPage } from "./fetch-page";

/** A fetched page as the readers take it. */
export interface PageFile {
  extension: string;
  bytes: Uint8Array;
}

const EXTENSIONS: Partial<Record<string, string>> = {
  "text/html": "html",
  "application/xhtml+xml": "html",
  "application/pdf": "pdf",
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "docx",
  "application/msword": "doc",
  "text/markdown": "md",
  "text/x-markdown": "md",
  "text/vtt": "vtt",
  "application/x-subrip": "srt",
};
/** What servers say when they do not know, or want a browser to save the file. */
const VAGUE_TYPE = /^$|^text\/plain$|\/(?:octet-stream|(?:x-|force-)?download)$/;
const BINARY_EXTENSION = /^(?:pdf|doc[xm]?)$/;
const LONGEST_NAME = 80;

function mimeTypeOf({ contentType }: FetchedPage): MIMEType | null {
  try {
    return new MIMEType(contentType);
  } catch {
    return null;
  }
}

function extensionByName({ url, contentDisposition }: FetchedPage): string | undefined {
  const offered = /filename\*?=[^;]*(\.\w+)"?\s*(?:;|$)/i.exec(contentDisposition)?.[1];
  const name = [offered ?? "", url.pathname].find(isReadableFormat);
  return name?.split(".").at(-1)?.toLowerCase();
}

function extensionOf(page: FetchedPage, type: string): string | undefined {
  const opening = Buffer.from(page.bytes.subarray(0, 512)).toString();
  if (opening.startsWith("%PDF-")) return "pdf";
  if (!VAGUE_TYPE.test(type)) return EXTENSIONS[type];
  if (/^\s*<(?:!doctype html|html)/i.test(opening)) return "html";
  return extensionByName(page) ?? (type === "text/plain" ? "txt" : undefined);
}

/** The bytes stay as they came, unless only the header, which is not kept, says how to read them. */
export function fileOf(page: FetchedPage): PageFile {
  const mimeType = mimeTypeOf(page);
  const type = mimeType?.essence ?? "";
  const extension = extensionOf(page, type);
  if (extension === undefined) {
    const what = type === "" ? "a file of an unknown type" : `a file of the type ${type}`;
    throw new FetchError(`It is ${what}. Pages, PDF, Word, text and subtitles can be read.`);
  }
  const charset = mimeType?.params.get("charset");
  const needsHeader = charset && !BINARY_EXTENSION.test(extension) && !isUtf8(page.bytes);
  const bytes = needsHeader ? Buffer.from(decodeFile(page.bytes, charset).text) : page.bytes;
  return { extension, bytes };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A name that people can type and any disk can hold: "example.org-customers-acme". */
export function nameOfPage(url: URL): string {
  const path = isReadableFormat(url.pathname) ? url.pathname.replace(/\.\w+$/, "") : url.pathname;
  const words = decoded(path + url.search).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const site = url.hostname.replace(/^www\./, "").replace(/[^\w.-]+/g, "-");
  // A bare "example.md" would lose its end wherever an id's extension is taken off.
  const name = [site, ...(words.length > 0 ? words : ["home"])].join("-");
  return Array.from(name).slice(0, LONGEST_NAME).join("").replace(/^-|-$/g, "");
}

import { BodyReader } from "@/lib/documents/html/body";
import { readHead } from "@/lib/documents/html/head";
import { parsePage } from "@/lib/documents/html/parse";
import { Stylesheet } from "@/lib/documents/html/stylesheet";
import type { FullReading } from "@/lib/documents/reading-builder";
import { decodeFile } from "@/lib/text/decode";
import { InputError } from "@/lib/text/input-error";

/** Browsers look in the first kilobyte, and then start again if they meet one later. */
const DECLARATION_WITHIN = 65_536;
const DECLARED_CHARSET =
  /<(?:meta\s[^<>]{0,300}?charset|\?xml\s[^<>]{0,100}?encoding)\s*=\s*["']?([\w:-]+)/i;
const WEB_ARCHIVE = /^(?:From: <Saved by|MIME-Version:|bplist00)/i;

export function readHtml(bytes: Uint8Array): FullReading {
  const opening = Buffer.from(bytes.subarray(0, DECLARATION_WITHIN)).toString("latin1");
  if (WEB_ARCHIVE.test(opening)) {
    throw new InputError(
      'this is a web archive, not a page. Save it again as "Web page, HTML only".',
    );
  }
  const { text: file, notices } = decodeFile(bytes, DECLARED_CHARSET.exec(opening)?.[1]);
  const { metadata, styles, linksStyles } = readHead(file);
  const body = new BodyReader(new Stylesheet(styles, linksStyles));
  parsePage(file, body);

  const reading = body.finish();
  if (reading.blocks.length === 0 && /<script/i.test(file)) {
    throw new InputError(
      "the page has no text until its scripts run, and they are never run here. Open it in a browser and save it as PDF.",
    );
  }
  return { ...reading, notices, metadata };
}

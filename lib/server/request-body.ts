import type { ReadableStream } from "node:stream/web";
import { UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { Refusal } from "@/lib/platform/refusal";
import { isFromNode, type Incoming } from "./incoming";
import { requireModestShape } from "./json-shape";

/** Room for the largest distillate that the editor can send, escaped as JSON. */
export const MAX_JSON_BYTES = 12 * 1024 * 1024;

/** The bytes of a body that is safe to parse. */
export async function readJsonBytes(
  request: Incoming,
  whenTooLarge: string,
): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bodyOf(request)) {
    size += chunk.length;
    if (size > MAX_JSON_BYTES) throw new Refusal("too-large", whenTooLarge);
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  requireModestShape(bytes);
  return bytes;
}

export async function readJson(
  request: Incoming,
  whenTooLarge = "This is too much text to save.",
): Promise<unknown> {
  const bytes = await readJsonBytes(request, whenTooLarge);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal("invalid", "The request is not JSON in UTF-8.");
  }
}

/** Whoever stops reading leaves the rest for `discardRest`, and the connection open for an answer. */
export async function* bodyOf(request: Incoming): AsyncIterable<Uint8Array> {
  try {
    if (isFromNode(request)) yield* request.iterator({ destroyOnReturn: false });
    else if (request.body) yield* (request.body as ReadableStream).values({ preventCancel: true });
  } catch {
    throw new Refusal("invalid", "The connection dropped before the request had arrived.");
  }
}

/** A browser reads no answer until it has sent its whole request. No page sends more than a file. */
export async function discardRest(request: Incoming): Promise<void> {
  let size = 0;
  try {
    for await (const chunk of bodyOf(request)) {
      size += chunk.length;
      if (size > UPLOAD_LIMITS.fileBytes) return;
    }
  } catch {
    // Nobody is left to read the answer.
  }
}

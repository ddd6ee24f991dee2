import { Refusal } from "@/lib/platform/refusal";

/** Room for the largest distillate that the editor can send, escaped as JSON. */
export const MAX_JSON_BYTES = 12 * 1024 * 1024;

export async function readJson(
  request: Request,
  whenTooLarge = "This is too much text to save.",
): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bodyOf(request)) {
    size += chunk.length;
    if (size > MAX_JSON_BYTES) throw new Refusal("too-large", whenTooLarge);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)));
  } catch {
    throw new Refusal("invalid", "The request is not JSON in UTF-8.");
  }
}

export async function* bodyOf(request: Request): AsyncIterable<Uint8Array> {
  const reader = request.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal("invalid", "The connection dropped before the request had arrived.");
    });
    if (done) return;
    yield value;
  }
}

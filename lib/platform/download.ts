/** A file that a use case hands to the browser. */
export interface Download {
  fileName: string;
  content: string | Uint8Array | ReadableStream<Uint8Array>;
}

/** Asks for each chunk only when the reader wants it. */
export function streamOf(chunks: AsyncGenerator<Uint8Array, void>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}

/** A file that a use case hands to the browser. */
export interface Download {
  fileName: string;
  content: string | Uint8Array | ReadableStream<Uint8Array>;
}

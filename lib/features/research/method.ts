// Who does a run's thinking: the server's model, words and rules alone, or a model that ran elsewhere.
import { z } from "zod";
import type { NewRun } from "@/lib/features/runs/start-run";
import { Refusal } from "@/lib/platform/refusal";
import { decodeText } from "@/lib/text/decode";
import { isInputError } from "@/lib/text/input-error";
import { MOST_SMALL_FILE_BYTES, SMALL_FILE_TOO_LARGE } from "./small-file";

const LONGEST_BASE64 = Math.ceil(MOST_SMALL_FILE_BYTES / 3) * 4;

export const smallFile = z.object({
  fileName: z.string().max(300),
  base64: z.base64().max(LONGEST_BASE64, SMALL_FILE_TOO_LARGE),
});

export type SmallFile = z.output<typeof smallFile>;

export const methodInput = z.object({
  /** Off, no text is sent even if a model is set up. */
  usesModel: z.boolean().default(true),
  /** What a model wrote elsewhere. It is verified, and no model is called. */
  output: smallFile.optional(),
});

export type Method = z.output<typeof methodInput>;

export function modelNeededBy({ usesModel, output }: Method): NewRun["model"] {
  return usesModel && !output ? "if-any" : "none";
}

/** A fault in the file is told with the file's name. */
export async function readSmallFile<Content>(
  { fileName, base64 }: SmallFile,
  read: (bytes: Uint8Array) => Content | Promise<Content>,
): Promise<Content> {
  try {
    return await read(new Uint8Array(Buffer.from(base64, "base64")));
  } catch (error) {
    throw isInputError(error) ? new Refusal("invalid", `${fileName}: ${error.message}`) : error;
  }
}

/** Read before the run starts, so that a fault in it is met while the form is still open. */
export async function outsideOutput<Output>(
  { output }: Method,
  read: (text: string) => Output,
): Promise<Output | null> {
  return output ? readSmallFile(output, (bytes) => read(decodeText(bytes))) : null;
}

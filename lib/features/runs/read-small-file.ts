import { z } from "zod";
import { Refusal } from "@/lib/platform/refusal";
import { isInputError } from "@/lib/text/input-error";
import { asOneLine } from "@/lib/text/one-line";
import { MOST_SMALL_FILE_BYTES, SMALL_FILE_TOO_LARGE } from "./small-file";

const LONGEST_BASE64 = Math.ceil(MOST_SMALL_FILE_BYTES / 3) * 4;

export const smallFile = z.object({
  fileName: z.string().overwrite(asOneLine).max(300),
  base64: z.base64().max(LONGEST_BASE64, SMALL_FILE_TOO_LARGE),
});

export type SmallFile = z.output<typeof smallFile>;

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

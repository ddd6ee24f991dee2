// The browser imports this file too, so that it refuses what the server would, before sending it.

import { sizeInWords, UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { plural } from "@/lib/text/plural";

export interface ListedFile {
  path: string;
  size: number;
}

export function isTooLarge({ size }: Pick<ListedFile, "size">): boolean {
  return size > UPLOAD_LIMITS.fileBytes;
}

/** Why the upload as a whole is refused, if it is. A file that is too large costs only itself. */
export function faultOfUpload(files: Pick<ListedFile, "size">[]): string | null {
  if (files.length > UPLOAD_LIMITS.files) {
    return `This is more than ${plural(UPLOAD_LIMITS.files, "file")}, the limit for one upload. Upload them in parts.`;
  }
  const bytes = files.reduce((sum, file) => sum + (isTooLarge(file) ? 0 : file.size), 0);
  if (bytes > UPLOAD_LIMITS.totalBytes) {
    return `These files come to more than ${sizeInWords(UPLOAD_LIMITS.totalBytes)}, the limit for one upload. Upload them in parts.`;
  }
  return null;
}

export const LONGEST_NAME = 100;

/** The folder that holds them all, or the one file, or else the first of them. */
export function nameForUpload(files: Pick<ListedFile, "path">[]): string {
  const tops = [...new Set(files.map(({ path }) => path.split("/")[0] ?? path))].sort();
  const first = (tops[0] ?? "").replace(/\.(?:zip|md|markdown|txt)$/i, "");
  const name = first.slice(0, LONGEST_NAME - 20) || "Upload";
  return tops.length > 1 ? `${name} and ${(tops.length - 1).toLocaleString("en")} more` : name;
}

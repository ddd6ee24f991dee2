// The browser imports this file too, so that it refuses what the server would, before sending it.

import { sizeInWords, UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { plural } from "@/lib/text/plural";
import { startOf } from "@/lib/text/whole-characters";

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
/** Two of these and a count fit in a name. */
const LONGEST_SUBJECT = 40;

const ENDINGS = /(?:[._ -]distillate)?\.[a-z][a-z\d]{1,7}$/i;

/** A source and its distillate go by one name. A folder keeps the whole of its own. */
function subjectOf({ path }: Pick<ListedFile, "path">): string {
  return path.includes("/") ? path.slice(0, path.indexOf("/")) : path.replace(ENDINGS, "");
}

/** After the folder that holds them all, or else what the distillates among them are about. */
export function nameForUpload(files: Pick<ListedFile, "path">[]): string {
  const distillates = files.filter(({ path }) => /distillate/i.test(path));
  const isLoose = files.every(({ path }) => !path.includes("/"));
  const named = isLoose && distillates.length > 0 ? distillates : files;
  const [first, second, ...others] = [...new Set(named.map(subjectOf))]
    .sort()
    .map((subject) => startOf(subject, LONGEST_SUBJECT));
  if (!first) return "Upload";
  if (!second) return first;
  if (others.length === 0) return `${first} and ${second}`;
  return `${first}, ${second} and ${others.length.toLocaleString("en")} more`;
}

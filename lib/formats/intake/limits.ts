// The browser imports this file too, so that it can refuse an upload before sending it.

const MEGABYTE = 1024 * 1024;
const GIGABYTE = 1024 * MEGABYTE;

export const UPLOAD_LIMITS = {
  fileBytes: 100 * MEGABYTE,
  files: 2000,
  totalBytes: GIGABYTE,
  /** What one zip may unpack to. */
  unpackedBytes: 500 * MEGABYTE,
  distillateBytes: 5 * MEGABYTE,
} as const;

/** A limit as people read it: "100 MB", "1 GB". */
export function sizeInWords(bytes: number): string {
  const [size, unit] = bytes >= GIGABYTE ? [GIGABYTE, "GB"] : [MEGABYTE, "MB"];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}

export const FILE_TOO_LARGE = `The file is larger than ${sizeInWords(UPLOAD_LIMITS.fileBytes)}. Split it into parts.`;

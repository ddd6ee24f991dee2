// The limit on a file that comes inside a request. The browser imports it too.

export const MOST_SMALL_FILE_BYTES = 2_000_000;

export const SMALL_FILE_TOO_LARGE = "This file is over 2 MB. Split it into smaller ones.";

// The browser imports this file too.

/** Several times the longest reply that any model writes. */
export const MOST_OUTPUT_BYTES = 2 * 1024 * 1024;

export const OUTPUT_TOO_LARGE = "The file is over 2 MB, which is more than a model’s reply can be.";

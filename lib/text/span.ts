/** `[start, end)`. UTF-16 offsets inside the program; code points in everything that leaves it. */
export type Span = [start: number, end: number];

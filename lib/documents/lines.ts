export interface Line {
  /** Without its line end. */
  text: string;
  start: number;
}

export function* linesOf(text: string, from = 0, to = text.length): Iterable<Line> {
  const lineEnd = /\r\n?|\n/g;
  lineEnd.lastIndex = from;
  for (let start = from; start < to; start = lineEnd.lastIndex) {
    const match = lineEnd.exec(text);
    yield { text: text.slice(start, Math.min(to, match?.index ?? to)), start };
    if (!match) return;
  }
}

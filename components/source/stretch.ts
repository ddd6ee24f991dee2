import type { TextWindow } from "@/lib/features/sources/text-window";
import { snapToWords } from "@/lib/text/boundaries";
import { sentenceSpans } from "@/lib/text/sentences";
import { trimSpan, type Span } from "@/lib/text/span";
import { countWords, wordSpans } from "@/lib/text/words";

/** Windows that follow one another, read as one text. Spans count from the start of the reading. */
export class Stretch {
  private readonly start: number;
  private readonly text: string;
  private readonly blocks: Span[] = [];

  constructor(windows: TextWindow[]) {
    this.start = windows[0]?.start ?? 0;
    this.text = windows.map((window) => window.text).join("");
    for (const { span, isContinued } of windows.flatMap((window) => window.blocks)) {
      const previous = this.blocks.at(-1);
      if (isContinued && previous) previous[1] = span[1];
      else this.blocks.push([...span]);
    }
  }

  slice([start, end]: Span): string {
    return this.text.slice(Math.max(0, start - this.start), Math.max(0, end - this.start));
  }

  countWords(span: Span): number {
    return countWords(this.slice(span));
  }

  /** A mouse stops where it happens to, and "40" cut from "400" says something else. */
  toWholeWords([start, end]: Span): Span | null {
    const trimmed = trimSpan(this.text, [start - this.start, end - this.start]);
    if (trimmed[0] >= trimmed[1]) return null;
    const [first, last] = snapToWords(this.text, trimmed);
    return [this.start + first, this.start + last];
  }

  sentences(): Span[] {
    return this.inEachBlock(sentenceSpans);
  }

  words(): Span[] {
    return this.inEachBlock(wordSpans);
  }

  private inEachBlock(split: (text: string) => Span[]): Span[] {
    return this.blocks.flatMap((block) =>
      split(this.slice(block)).map(([start, end]): Span => [block[0] + start, block[0] + end]),
    );
  }
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { readDocument } from "@/lib/documents/read-document";
import { cutWindow } from "./cut-window";
import { lastWindowOf, WINDOW_LENGTH, type TextWindow } from "./text-window";

async function windowsOf(
  file: string,
): Promise<{ text: string; shown: string; windows: TextWindow[] }> {
  const document = await readDocument("source.txt", Buffer.from(file));
  const length = lastWindowOf(document.text.length) + 1;
  return {
    text: document.text,
    shown: document.blocks.map(({ span }) => document.text.slice(...span)).join(""),
    windows: Array.from({ length }, (_, index) => cutWindow(document, index)),
  };
}

const paragraph = fc
  .tuple(
    fc.constantFrom("Short words. ", "word ", "x", "a😀", "日本語。"),
    fc.integer({ min: 1, max: 5000 }),
  )
  .map(([piece, times]) => piece.repeat(times));

test("windows are bounded, lose and repeat nothing, and never cut a character in two", async () => {
  const property = fc.asyncProperty(
    fc.array(paragraph, { minLength: 1, maxLength: 8 }),
    async (parts) => {
      const { text, shown, windows } = await windowsOf(parts.join("\n\n"));
      const drawn = windows.flatMap(({ start, text, blocks }) =>
        blocks.map(({ span }) => text.slice(span[0] - start, span[1] - start)),
      );
      expect(windows.map((window) => window.text).join("")).toBe(text);
      expect(drawn.join("")).toBe(shown);
      for (const window of windows) {
        expect(window.text.length).toBeLessThanOrEqual(WINDOW_LENGTH * 1.5);
        expect(window.text).not.toMatch(/\p{Cs}/u);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 60 });
});

test("one huge paragraph is cut between sentences and numbered once", async () => {
  const { windows } = await windowsOf("The tide came in again. ".repeat(WINDOW_LENGTH / 4));
  const blocks = windows.flatMap((window) => window.blocks);
  expect(blocks.map(({ opensParagraph }) => opensParagraph)).toEqual([
    true,
    ...Array(5).fill(false),
  ]);
  expect(windows.every(({ text }) => text.startsWith("The tide"))).toBe(true);
});

test("a paragraph of usual length is never cut", async () => {
  const { windows } = await windowsOf(`${"The tide came in again. ".repeat(40)}\n\n`.repeat(50));
  expect(windows.flatMap(({ blocks }) => blocks)).toHaveLength(50);
});

test("a paragraph of subtitles says when it is spoken", async () => {
  const cues = [
    "00:00:01,000 --> 00:00:04,000\nPilot: Cast off.",
    "01:02:10,000 --> 01:02:14,000\nClerk: Fares.",
  ];
  const document = await readDocument("a.srt", Buffer.from(cues.join("\n\n")));
  expect(cutWindow(document, 0).blocks.map(({ time }) => time)).toEqual(["00:01", "01:02:10"]);
});

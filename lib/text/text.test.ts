import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { codePointSpans } from "@/lib/text/code-points";
import { decodeText } from "@/lib/text/decode";
import { foldText, foldWithMap } from "@/lib/text/fold";
import { InputError } from "@/lib/text/input-error";
import { originalOffset } from "@/lib/text/offset-map";
import { sentenceSpans, widenToSentences } from "@/lib/text/sentences";
import { countWords, hasAtLeastWords } from "@/lib/text/words";

const RUNS = { seed: 11, numRuns: 500 };

const mixedText = fc
  .array(
    fc.oneof(
      fc.stringMatching(/^[a-zA-Z0-9]{1,4}$/),
      fc.constantFrom(
        " ",
        "\n",
        "\r\n",
        "\u00a0",
        "-",
        "—",
        "’",
        "ﬃ",
        "…",
        "ß",
        "e\u0301",
        "\u00ad",
      ),
      fc.constantFrom("😀", "ｶﾞ", "ﻻ", "³", "."),
    ),
    { maxLength: 30 },
  )
  .map((parts) => parts.join(""));

describe("decoding", () => {
  const text = "Crème – “fine”\r\n";
  const utf16 = (content: string): Buffer => Buffer.from(content, "utf16le");
  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16", utf16(text)],
    ["UTF-16 with a mark", utf16(`\ufeff${text}`)],
    ["big-endian UTF-16", utf16(text).swap16()],
    ["big-endian UTF-16 with a mark", utf16(`\ufeff${text}`).swap16()],
    ["Windows-1252", Buffer.from("Cr\xe8me \x96 \x93fine\x94\r\n", "latin1")],
  ])("reads %s", (_name, bytes) => {
    expect(decodeText(bytes)).toBe(text);
  });

  it("keeps the accents of UTF-8 that has one bad byte", () => {
    expect(decodeText(Buffer.concat([Buffer.from("été "), Buffer.of(0xff)]))).toBe("été \ufffd");
  });

  it("refuses binary data", () => {
    const bytes = Uint8Array.from({ length: 512 }, (_, index) => (index * 37) % 251);
    expect(() => decodeText(bytes)).toThrow(InputError);
  });
});

describe("folding", () => {
  it.each([
    [" “It’s”  ﬁne…\n", `"It's" fine...`],
    ["a\u2011b – c", "a-b - c"],
    ["10³ and 1½", "10³ and 1½"],
    ["`code` a_b 2*4", "code a_b 2*4"],
    ["half-\n  time", "half-time"],
  ])("turns %j into %j", (text, folded) => {
    expect(foldText(text)).toBe(folded);
  });

  it("is the same for composed and decomposed text, and settles at once", () => {
    const property = fc.property(mixedText, (text) => {
      const folded = foldText(text.replaceAll("ｶﾞ", "x"));
      expect(foldText(folded)).toBe(folded);
      expect(foldText(text.normalize("NFD"))).toBe(foldText(text.normalize("NFC")));
    });
    fc.assert(property, RUNS);
  });

  it("maps each folded character back, in order, to one that folds to it", () => {
    const property = fc.property(mixedText, (text) => {
      const { codes, map } = foldWithMap(text);
      expect(originalOffset(map, codes.length)).toBe(text.length);
      codes.forEach((code, index) => {
        const offset = originalOffset(map, index);
        expect(originalOffset(map, index + 1)).toBeGreaterThanOrEqual(offset);
        const letter = String.fromCharCode(code);
        if (/\w/.test(letter)) expect(foldText(text.charAt(offset))).toContain(letter);
      });
    });
    fc.assert(property, RUNS);
  });
});

it("converts spans to code points", () => {
  const property = fc.property(mixedText, mixedText, mixedText, (before, inside, after) => {
    const text = before + inside + after;
    const span = codePointSpans(text)([before.length, before.length + inside.length]);
    expect([...text].slice(...span).join("")).toBe(inside);
  });
  fc.assert(property, RUNS);
});

it.each([
  ["", 0],
  [" one  two\u00a0three ", 3],
  ["well-known—fact [...]", 2],
  ["a \u200b b", 2],
  ["今天 天气。", 2],
])("counts the words of %j", (text, count) => {
  expect(countWords(text)).toBe(count);
});

it.each([
  ["One is\nwrapped.| Two!| “Three?”| Four"],
  ["Dr. Ames paid 3.5 pounds, e.g. for No. 4.| J. R. Ames did not."],
  ["Use plan B.| The rest can wait.| curl is fine."],
  ["“Stop!” she said.| A title|\n\nText.[2]| More"],
  ["船が来た。|港は静かだ。"],
])("divides %j into sentences at the bars", (marked) => {
  const text = marked.replaceAll("|", "");
  const sentences = sentenceSpans(text).map((span) => text.slice(...span));
  expect(sentences).toEqual(marked.split("|").map((sentence) => sentence.trim()));
});

it("widens a span to the sentences that dividing the whole text gives", () => {
  const prose = fc
    .array(fc.constantFrom("Tides ", "turn", ". ", "Dr. ", "?” ", " ", "\n\n", "。"), {
      maxLength: 8,
    })
    .map((parts) => parts.join(""));
  const property = fc.property(prose, prose, prose, (before, inside, after) => {
    fc.pre(inside.trim() !== "");
    const text = before + inside + after;
    const [start, end] = [before.length, before.length + inside.length];
    const touched = sentenceSpans(text).filter((span) => span[1] > start && span[0] < end);
    expect(widenToSentences(text, [start, end], [0, text.length])).toEqual([
      Math.min(start, touched[0]![0]),
      Math.max(end, touched.at(-1)![1]),
    ]);
  });
  fc.assert(property, RUNS);
});

it("tells whether a text has enough words as counting them would", () => {
  const property = fc.property(mixedText, fc.nat(6), (text, least) => {
    expect(hasAtLeastWords(text, least)).toBe(countWords(text) >= least);
  });
  fc.assert(property, RUNS);
});

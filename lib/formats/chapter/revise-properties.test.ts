import fc from "fast-check";
import { expect, test } from "vitest";
import type { Span } from "@/lib/text/span";
import { readChapter } from "./read-chapter";
import { type ChapterEdit, reviseMarkdown } from "./revise";

const RUNS = { seed: 11, numRuns: 120 };

const word = fc.constantFrom(
  "clay",
  "kiln",
  "glaze",
  "900",
  "dries",
  "naïve",
  "R&amp;D",
  "a\\*b",
  "(wet)",
);
const words = fc.array(word, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(" "));
const phrase = fc
  .tuple(
    words,
    fc.constantFrom(
      "%",
      "%",
      "*%*",
      "**%**",
      "_%_",
      "~~%~~",
      "[%](t.md)",
      "**_%_ too**",
      "<b>%</b>",
      "`a.b -c`",
    ),
  )
  .map(([inside, frame]) => frame.replace("%", () => inside));
const sentence = fc
  .tuple(
    fc.array(phrase, { minLength: 1, maxLength: 3 }),
    fc.constantFrom(" ", " ", "\n"),
    fc.constantFrom(".", ".", " [SRC-1].", ". [SRC-2, p. 4]", " (SRC-3).", ".[^1]"),
  )
  .map(([phrases, space, end]) => `Wet clay${space}${phrases.join(" ")}${end}`);

const FRAMES: ((text: string) => string)[] = [
  (text) => text,
  (text) => `> ${text.replaceAll("\n", "\n> ")}`,
  (text) => `- Go.\n- ${text.replaceAll("\n", "\n  ")}\n- Go.`,
  (text) => `1. ${text.replaceAll("\n", "\n   ")}`,
  (text) => `| Fact | No |\n|-|-|\n| ${text.replaceAll("\n", " ")} | |`,
];
const block = fc
  .tuple(fc.array(sentence, { minLength: 1, maxLength: 3 }), fc.constantFrom(...FRAMES))
  .map(([sentences, frame]) => frame(sentences.join(" ")));

const OPENING = "---\ntitle: Kilns\n---\nKilns\n=====\n\n<!-- as it was -->  \n\n";
const ENDING = "\n\n## End ##\n\nLast words.[^1]\n\n[^1]: SRC-4\n";
const chapter = fc
  .tuple(fc.array(block, { minLength: 1, maxLength: 3 }), fc.constantFrom("\n", "\r\n"))
  .map(([blocks, lineEnd]) => (OPENING + blocks.join("\n\n") + ENDING).replaceAll("\n", lineEnd));

const awkwardText = fc
  .array(
    fc.constantFrom(
      ..."clay|kiln|Wet|9| | | | |*|**|_|\\|[|]|(x)|<b>|&amp;|#|- |1. |>|~~|!|:|😀".split("|"),
    ),
    { minLength: 1, maxLength: 8 },
  )
  .map((parts) => parts.join("").trim())
  .filter((text) => text !== "");

const bare = (text: string): string => text.replace(/\s/g, "");
const withoutCitations = (text: string): string =>
  text.replace(/\s*[[(]SRC-\d(?:, p\. 4)?[\])]/g, "");

async function readBody(markdown: string) {
  const { document, claims } = await readChapter(markdown);
  const body: Span = ["Kilns\n\n".length, document.text.lastIndexOf("\n\nEnd")];
  return { document, body, claims: claims.filter(({ span }) => span[1] <= body[1]) };
}

function expectEndsUntouched(before: string, after: string): void {
  const [opening] = /^[^]*--> {2}/.exec(before)!;
  expect(after.startsWith(opening)).toBe(true);
  expect(after).toContain(before.slice(before.indexOf("## End")));
}

test("any words of a paragraph can be replaced by any text, which is then what a reader sees", async () => {
  const property = fc.asyncProperty(
    chapter,
    fc.nat(),
    fc.nat(5),
    awkwardText,
    async (markdown, pick, more, text) => {
      const { document, claims } = await readBody(markdown);
      const {
        span: [start, end],
      } = claims[pick % claims.length]!;
      const plain = document.text.slice(start, end).replace(/\.?\s*[[(]SRC[^]*|\.$/, "");
      const found = Array.from(plain.matchAll(/\S+/g));
      const chosen = found.slice(pick % found.length).slice(0, more + 1);
      const span: Span = [
        start + chosen[0]!.index,
        start + chosen.at(-1)!.index + chosen.at(-1)![0].length,
      ];
      fc.pre(!text.endsWith("!") && !text.endsWith("."));

      const revised = reviseMarkdown(markdown, document, [{ span, replacement: text }]);
      const expected = document.text.slice(0, span[0]) + text + document.text.slice(span[1]);
      const after = (await readChapter(revised)).document;
      expect(after.text.replace(/\s+/g, " ")).toBe(expected.replace(/\s+/g, " "));
      expect(after.blocks).toHaveLength(document.blocks.length);
      expectEndsUntouched(markdown, revised);
    },
  );
  await fc.assert(property, RUNS);
});

test("replacing each claim by its own text changes nothing", async () => {
  const property = fc.asyncProperty(chapter, async (markdown) => {
    const { document, claims } = await readBody(markdown);
    const edits = claims.map(({ span, text }) => ({ span, replacement: text }));
    expect(reviseMarkdown(markdown, document, edits)).toBe(markdown);
  });
  await fc.assert(property, RUNS);
});

test("removing claims leaves the others with their words and sources, and nothing stray", async () => {
  const property = fc.asyncProperty(chapter, fc.nat(511), async (markdown, picks) => {
    const { document, claims } = await readBody(markdown);
    const isRemoved = (at: number): boolean => ((picks >> at) & 1) === 1;
    const edits = claims
      .filter((_, at) => isRemoved(at))
      .map(({ span }) => ({ span, replacement: "" }));
    const revised = reviseMarkdown(markdown, document, edits);

    const kept = claims.filter((_, at) => !isRemoved(at));
    const after = await readBody(revised);
    expect(after.claims.map(({ text }) => text)).toEqual(kept.map(({ text }) => text));
    for (const [at, { sourceIds }] of kept.entries()) {
      if (sourceIds.length > 0) expect(after.claims[at]!.sourceIds).toEqual(sourceIds);
    }
    const body = revised.slice(revised.indexOf("-->") + 5).replaceAll("\r", "");
    expect(body).not.toMatch(
      /[^\s>] {2}|[^\s>] $|^(?:-|1\.|>) *(?:[[(]SRC|\[\^|$)|\n\n\n|^\|[ |]*$/m,
    );
    expectEndsUntouched(markdown, revised);
  });
  await fc.assert(property, RUNS);
});

test("a citation that is added is read back, and changes no word", async () => {
  const property = fc.asyncProperty(chapter, fc.nat(), async (markdown, pick) => {
    const { document, body, claims } = await readBody(markdown);
    const at = pick % claims.length;
    const edit: ChapterEdit = { span: claims[at]!.span, cites: ["SRC-9"] };
    const after = await readBody(reviseMarkdown(markdown, document, [edit]));
    expect(after.claims[at]!.sourceIds).toContain("SRC-9");
    expect(bare(withoutCitations(after.document.text.slice(...after.body)))).toBe(
      bare(withoutCitations(document.text.slice(...body))),
    );
  });
  await fc.assert(property, RUNS);
});

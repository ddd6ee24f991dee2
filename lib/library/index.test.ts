import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makePdf } from "@/tests/support/pdf";
import { runCommand } from "@/tests/support/run-command";
import { checkQuotes } from ".";

const SENTENCE = "The ferry was late on nine days.";
const LOG = { name: "log.md", content: `# Log 🚢\n\n𝒜 note. *${SENTENCE}*\n` };

const FLAGS = [
  [[], {}],
  [["--strict", "--ignore-case"], { strict: true, ignoreCase: true }],
] as const;

test.each(["01", "02", "03"].flatMap((id) => FLAGS.map((flags) => [id, ...flags] as const)))(
  "GARDEN-%s with %j gives what the command line prints",
  async (id, flags, options) => {
    const source = `examples/community-garden/sources/GARDEN-${id}.md`;
    const distillate = `examples/community-garden/distillates/GARDEN-${id}.distillate.md`;
    const { quotes, summary, sourceText } = await checkQuotes(
      { name: source, content: readFileSync(source) },
      readFileSync(distillate, "utf8"),
      options,
    );
    const printed = await runCommand("quotes", source, distillate, "--json", ...flags);
    expect({ quotes, summary }).toEqual(JSON.parse(printed.stdout));
    expect(sourceText).toBe((await runCommand("text", source)).stdout);
  },
);

test("spans count the code points of the source's text", async () => {
  const { quotes, sourceText } = await checkQuotes(LOG, [SENTENCE]);
  const [span] = quotes[0]!.match!.spans;
  expect([...sourceText].slice(...span!).join("")).toBe(SENTENCE);
  expect(sourceText.slice(...span!)).not.toBe(SENTENCE);
});

test("a list may give locators, and a near miss comes with its repair", async () => {
  const { quotes, summary } = await checkQuotes(LOG, [
    { text: SENTENCE, locator: "Log 🚢 > paragraph 1" },
    SENTENCE.replace("nine", "ten"),
  ]);
  expect(summary).toEqual({ quotes: 2, pass: 1, fail: 1 });
  expect(quotes).toMatchObject([
    { id: "quote-1", line: 1, status: "pass", locator: { status: "ok" } },
    { id: "quote-2", nearest: { changes: ["number"] }, repair: { text: SENTENCE } },
  ]);
});

test.each(["", "  \n", "[nothing]"])("the quote %j does not pass", async (quote) => {
  expect((await checkQuotes(LOG, [quote])).summary.fail).toBe(1);
});

test("a bank is found under another heading, whatever its line ends", async () => {
  const distillate = `\ufeff## Excerpts\r\n\r\n- "${SENTENCE}" | p. 1\r\n`;
  const { quotes } = await checkQuotes(LOG, distillate, { heading: "excerpts" });
  expect(quotes).toMatchObject([{ line: 3, status: "pass" }]);
});

test("a PDF's bytes are left whole for the caller, and its pages are named", async () => {
  const content = await makePdf([(pen) => pen.write(SENTENCE, 72, 100)]);
  const before = Buffer.from(content);
  const { quotes } = await checkQuotes({ name: "log.pdf", content }, [SENTENCE]);
  expect(quotes[0]!.match!.pages).toEqual([1]);
  expect(before.equals(content)).toBe(true);
});

test.each([
  [[{ name: "log.md", content: "" }, [SENTENCE]], "InputError", "log.md: The file "],
  [[{ name: "log.odt", content: "x" }, [SENTENCE]], "InputError", ".odt files cannot be read"],
  [[LOG, SENTENCE], "InputError", "pass them in a list"],
  [["log.md", [SENTENCE]], "TypeError", "source must be an object"],
  [[{ name: "log.md", content: 5 }, []], "TypeError", "source.content must be"],
  [[LOG, [{ quote: SENTENCE }]], "TypeError", "quotes must be"],
  [[LOG, [SENTENCE], { strikt: true }], "TypeError", "no keys but"],
])("%j is refused with its cause", async (args, name, cause) => {
  const checking = checkQuotes(...(args as Parameters<typeof checkQuotes>));
  await expect(checking).rejects.toMatchObject({ name, message: expect.stringContaining(cause) });
});

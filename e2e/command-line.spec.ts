// The quote check has a bundle of its own, which only the built command runs.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { makePdf } from "@/tests/support/pdf";
import { CLI } from "./support/server";

const SENTENCE = "The ferry was late on nine days.";
const SOURCES = {
  "log.md": async () => `---\ntitle: >\n  Needs the YAML parser\n---\n\n*${SENTENCE}*\n`,
  "log.html": async () => `<p>${SENTENCE}</p>`,
  "log.pdf": () => makePdf([(pen) => pen.write(SENTENCE, 72, 100)]),
};

for (const [name, content] of Object.entries(SOURCES)) {
  test(`the built command checks a quote in ${name}`, async () => {
    const [source, bank] = [test.info().outputPath(name), test.info().outputPath("bank.md")];
    writeFileSync(source, await content());
    writeFileSync(bank, `## Quote bank\n\n- "${SENTENCE}" | p. 1\n`);
    const { stdout, status } = spawnSync(process.execPath, [CLI, "quotes", source, bank]);
    expect(stdout.toString()).toContain("quotes=1 pass=1 fail=0");
    expect(status).toBe(0);
  });
}

test("Node accepts the quote check's bytecode", () => {
  const [loader, bundle] = ["../bin/precompiled.js", "../dist/quotes/main.cjs"].map((file) =>
    JSON.stringify(fileURLToPath(new URL(file, import.meta.url))),
  );
  const isRejected = `require(${loader}).loadCompiled(${bundle}).cachedDataRejected`;
  expect(spawnSync(process.execPath, ["-p", `String(${isRejected})`]).stdout.toString()).toBe(
    "false\n",
  );
});

test("a reader that is loaded apart still gives its refusal in words", () => {
  const [source, bank] = [test.info().outputPath("log.docx"), test.info().outputPath("bank.md")];
  writeFileSync(source, "This is no Word file.");
  writeFileSync(bank, `## Quote bank\n\n- "${SENTENCE}" | p. 1\n`);
  const { stderr, status } = spawnSync(process.execPath, [CLI, "quotes", source, bank]);
  expect(stderr.toString()).toMatch(/^quotegate: error: .*log\.docx: [^\n]+\n$/);
  expect(status).toBe(2);
});

test("the command does not exit before it has printed more than a pipe holds", () => {
  const [source, bank] = [test.info().outputPath("log.txt"), test.info().outputPath("bank.md")];
  writeFileSync(source, SENTENCE);
  writeFileSync(bank, `## Quote bank\n\n${`- "${SENTENCE}" | p. 1\n`.repeat(5000)}`);
  const command = [CLI, "quotes", source, bank, "--json"];
  const { stdout } = spawnSync(process.execPath, command, { maxBuffer: 2 ** 26 });
  const { quotes, summary } = JSON.parse(stdout.toString());
  expect([quotes.length, summary]).toEqual([5000, { quotes: 5000, pass: 5000, fail: 0 }]);
});

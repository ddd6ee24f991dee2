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

import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { runCommand } from "./support/run-command";

const PAGES = [".", "docs"].flatMap((folder) => {
  const names = readdirSync(folder).filter((name) => name.endsWith(".md"));
  return names.map((name) => path.join(folder, name));
});

function proseOf(page: string): string {
  return readFileSync(page, "utf8").replace(/^```[^]*?^```|`[^`\n]*\]\([^`\n]*`/gm, "");
}

/** As GitHub makes them from headings. */
function anchorsIn(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) => {
    return heading!
      .trim()
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  });
}

function linksIn(page: string): { file: string; anchor?: string }[] {
  return [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(
    ([, file, anchor]) => ({ file: file ? path.join(path.dirname(page), file) : page, anchor }),
  );
}

test.each(PAGES)("every link in %s leads somewhere", (page) => {
  const broken = linksIn(page).filter(({ file, anchor }) => {
    return !existsSync(file) || (anchor !== undefined && !anchorsIn(file).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README leads to every page of the manual", () => {
  const linked = linksIn("README.md").map(({ file }) => file);
  expect(PAGES.filter((page) => page !== "README.md" && !linked.includes(page))).toEqual([]);
});

const EXAMPLE = "examples/community-garden";

/** Each command that a page shows with its output, and that needs only the example. */
const SHOWN = ["docs/command-line.md", "docs/evidence-sets.md"].flatMap((page) => {
  const commands = readFileSync(page, "utf8").matchAll(/^\$ quotegate (.+)\n((?:[^$`].*\n)+)/gm);
  return [...commands].map(([, command, output]) => [command!, output!] as const);
});

test.each(SHOWN)("quotegate %s prints what the manual shows", async (command, output) => {
  const args = [...command.matchAll(/"(.+)"|\S+/g)].map(([word, quoted]) => {
    return existsSync(path.join(EXAMPLE, word)) ? path.join(EXAMPLE, word) : (quoted ?? word);
  });
  expect((await runCommand(...args)).stdout).toBe(output);
});

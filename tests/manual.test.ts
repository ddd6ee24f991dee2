import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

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

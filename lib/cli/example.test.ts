import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { checkDistillate } from "@/lib/checks/distillate/check-distillate";
import { indexSource } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import { readDocument } from "@/lib/documents/read-document";
import { removeQuote, replaceLocator, replaceQuote } from "@/lib/formats/distillate/edit";
import { runCommand } from "@/tests/support/run-command";
import type { FileReport } from "./folder/report";

const EXAMPLE = fileURLToPath(new URL("../../examples/community-garden", import.meta.url));

test("the example has its planted faults and no others", async () => {
  const { exit, stdout } = await runCommand("check", EXAMPLE, "--format", "json");
  const { files, summary } = JSON.parse(stdout) as { files: FileReport[]; summary: object };
  const faults = files.flatMap(({ path, checks }) =>
    checks.flatMap(({ name, messages }) =>
      messages.map(({ level, code }) => `${path.split("/").at(-1)} ${name}: ${level} ${code}`),
    ),
  );
  expect(faults).toEqual([
    'claims.json claim "C4": error gap',
    'claims.json claim "C5": error gap',
    "GARDEN-01.distillate.md quote-1: error not-found",
    "GARDEN-01.distillate.md quote-3: error not-found",
    "GARDEN-01.distillate.md quote-5: error locator",
    "GARDEN-02.distillate.md structure: error empty-section",
    "GARDEN-02.distillate.md quote-3: error not-found",
    "GARDEN-02.distillate.md quote-4: error not-found",
    "GARDEN-03.distillate.md quote-2: error too-long",
    "GARDEN-03.distillate.md quote-3: warning condition-left-out",
  ]);
  expect(summary).toMatchObject({ files: 8, sources: 3, distillates: 3, quotes: 14, claims: 8 });
  expect(exit).toBe(1);
});

test.each([
  ["GARDEN-01", [["number"], ["wording"]], 5],
  ["GARDEN-02", [["negation"], null], 4],
  ["GARDEN-03", [null], 4],
])("the offered repairs make every quote of %s pass", async (id, changes, quotesLeft) => {
  const index = indexSource(
    await readDocument("a.md", readFileSync(`${EXAMPLE}/sources/${id}.md`)),
  );
  const check = (text: string) => checkDistillate(text, index, DEFAULT_RULES).quotes;
  const { bankHeading } = DEFAULT_RULES;
  let text = readFileSync(`${EXAMPLE}/distillates/${id}.distillate.md`, "utf8");

  const failed = check(text).filter(({ result }) => result!.status === "fail");
  expect(failed.map(({ result }) => result!.nearest?.changes ?? null)).toEqual(changes);

  for (const quote of check(text).reverse()) {
    const { repair, status, locator } = quote.result!;
    if (repair) text = replaceQuote(text, bankHeading, quote, repair);
    else if (status === "fail") text = removeQuote(text, bankHeading, quote, "Not in the source.");
    else text = replaceLocator(text, bankHeading, quote, locator.actual!);
  }
  // A repair changes the quote alone, so a finding that repeats the wrong number is still flagged.
  const warnings = check(text).flatMap(({ result }) => result!.warnings.map(({ code }) => code));
  expect(warnings).toEqual(id === "GARDEN-01" ? ["finding-number"] : []);
  text = text.replace("- 40 percent", "- 30 percent");

  const sound = { status: "pass", warnings: [], locator: { status: "ok" } };
  expect(check(text).map(({ result }) => result)).toMatchObject(Array(quotesLeft).fill(sound));
});

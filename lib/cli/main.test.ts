import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { runCommand } from "@/tests/support/run-command";

const scratch = mkdtempSync(join(tmpdir(), "quotegate-cli-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function write(name: string, content: string | Uint8Array): string {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

const SOURCE =
  "# Log\n\n⛴🌊 The ferry was late on nine days. Dogs may board only if they are leashed.\n";
const source = write("sources/F-1.md", SOURCE);
const sources = dirname(source);
const bank = (name: string, ...lines: string[]): string =>
  write(name, `## Quote bank\n\n${lines.map((line) => `- ${line}\n`).join("")}`);
const sound = bank("sound.md", '"The ferry was late" | Log > paragraph 1');
const claims = write(
  "claims.csv",
  "id,text,source\nK1,The ferry is late.,f-1\nK2,Cats swim.,F-1;F-9\nK3,Tides turn.,",
);

describe("quotes", () => {
  test("prints a line for each quote, and hints apart from them", async () => {
    const mixed = bank(
      "mixed.md",
      '"The ferry was late" | p. 7',
      '"The ferry was late on ten days." | p. 1',
    );
    const { exit, stdout, stderr } = await runCommand("quotes", source, mixed);
    expect(stdout.split("\n")).toEqual([
      "pass quote-1 4 words, present in the source",
      "fail quote-2 fragment 'The ferry was late on ten days.' not found in the source",
      "quotes=2 pass=1 fail=1",
      "",
    ]);
    expect(stderr).toContain('warning: quote-1 (line 3): the locator "p. 7" is wrong');
    expect(stderr).toMatch(/hint: quote-2.*nine days/);
    expect(exit).toBe(1);
  });

  test.each([
    ['"The ferry was late" | Log > paragraph 1', 0],
    ['"The ferry was late" | somewhere', 1],
    ['"Dogs may board" | Log > paragraph 1', 1],
  ])("%s passes, and exits with %i under --strict", async (line, exit) => {
    const path = bank("strict.md", line);
    expect(await runCommand("quotes", source, path)).toMatchObject({ exit: 0 });
    expect(await runCommand("quotes", source, path, "--strict")).toMatchObject({ exit });
  });

  test("takes another heading, and can ignore case", async () => {
    const path = write("other.md", '## Extracts\n- "the FERRY was late" | p. 1');
    const args = ["quotes", source, path, "--heading=extract"];
    expect(await runCommand(...args)).toMatchObject({ exit: 1 });
    expect(await runCommand(...args, "--ignore-case")).toMatchObject({ exit: 0 });
  });

  test("its spans count code points of what `text` prints", async () => {
    const { quotes } = JSON.parse((await runCommand("quotes", source, sound, "--json")).stdout);
    const printed = [...(await runCommand("text", source)).stdout];
    expect(printed.slice(...quotes[0].match.spans[0]).join("")).toBe("The ferry was late");
  });
});

describe("claims", () => {
  test("prints a line for each claim", async () => {
    const { exit, stdout } = await runCommand("claims", claims, sources);
    expect(stdout.split("\n")).toEqual([
      'pass: claim "K1" cites "f-1", admitted',
      'gap: claim "K2" cites "F-9", no such source is admitted',
      'gap: claim "K3" cites no source',
      "claims=3 gaps=2",
      "",
    ]);
    expect(exit).toBe(1);
  });

  test("gives evidence at its span", async () => {
    const { stdout } = await runCommand("claims", claims, sources, "--evidence", "--json");
    const [first, , uncited] = JSON.parse(stdout).claims;
    const printed = [...(await runCommand("text", source)).stdout];
    expect(first).toMatchObject({ support: 1, evidence: [{ source_id: "F-1" }] });
    expect(printed.slice(...first.evidence[0].span).join("")).toBe(first.evidence[0].text);
    expect(uncited).toMatchObject({ support: 0, evidence: [] });
  });
});

describe("check", () => {
  test("finds the claims of a chapter that has no list, and names the line of each gap", async () => {
    write("found/sources/FERRY.md", SOURCE);
    const chapter = write(
      "found/chapter-1.md",
      "# Boats\n\nThe ferry is late (FERRY).\n\nCats swim well [F-9].\n\nTides turn twice.",
    );
    const { exit, stdout } = await runCommand("check", dirname(chapter));
    expect(stdout.split("\n").slice(0, 3)).toEqual([
      `${chapter}: chapter (Boats, 3 claims found)`,
      '  fail    line 5: claim "C2" cites "F-9", no such source is admitted: “Cats swim well.”',
      '  fail    line 7: claim "C3" cites no source: “Tides turn twice.”',
    ]);
    expect(exit).toBe(1);
  });

  test("gives one notice for a chapter with no citations, and none once it has a list", async () => {
    write("bare/sources/F-1.md", SOURCE);
    const folder = dirname(write("bare/chapter-1.md", "The ferry is late. Tides turn twice."));
    const alone = await runCommand("check", folder);
    expect(alone.stdout).toContain("It cites no source for its 2 claims.");
    expect(alone.stdout).toContain("failures=1");
    write("bare/claims.csv", "id,text,source\nK1,The ferry is late.,F-1");
    expect((await runCommand("check", folder)).exit).toBe(0);
  });

  const files = { "F-1.md": SOURCE, "claims.csv": "id,text,source\nK<1>,Late.,F-2\nK2,Late.,F-1" };
  const folder = dirname(
    Object.entries(files).map(([name, text]) => write(`my batch/${name}`, text))[0]!,
  );

  test("gives a zip the verdicts of its folder", async () => {
    const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
    const zip = write("batch.zip", zipSync(Object.fromEntries(entries)));
    const [zipped, plain] = [await runCommand("check", zip), await runCommand("check", folder)];
    expect(zipped.stdout.replaceAll(zip, folder)).toBe(plain.stdout);
    expect(zipped.exit).toBe(1);
  });

  test("writes JUnit with its text escaped", async () => {
    const { stdout } = await runCommand("check", folder, "--format", "junit");
    expect(stdout).toContain('<testsuites name="quotegate" tests="2" failures="1">');
    expect(stdout).toContain("K&#60;1&#62;");
  });

  test("writes SARIF with a result for each fault", async () => {
    const { runs } = JSON.parse((await runCommand("check", folder, "--format", "sarif")).stdout);
    expect(runs[0].results).toMatchObject([{ ruleId: "gap", level: "error" }]);
    expect(runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toMatch(
      /my%20batch\/claims\.csv$/,
    );
  });

  test.each([
    ["clean", {}, 0, /failures=0/],
    ["orphan", { "F-2.distillate.md": "## Scope\nAll." }, 1, /no source "F-2"/],
    ["twins", { "copy.md": "---\nid: f-1\n---\nOther words." }, 1, /has the id "f-1" too/],
    ["broken", { "more.zip": "Not a zip" }, 1, /zip is damaged/],
  ])("a %s folder", async (name, extra, exit, output) => {
    const all = { "F-1.md": SOURCE, "claims.csv": "id,text,source\nK1,Late.,F-1", ...extra };
    for (const [file, text] of Object.entries(all)) write(`${name}/${file}`, text);
    expect(await runCommand("check", join(scratch, name))).toMatchObject({
      exit,
      stdout: expect.stringMatching(output),
    });
  });
});

test.each([
  [[], /No command was given/],
  [["constructor"], /no command "constructor"/],
  [["quotes", source], /Give DISTILLATE/],
  [["quotes", source, sound, "--fast"], /no option --fast/],
  [["quotes", source, sound, "--heading", "--json"], /--heading needs a value/],
  [["text", source, sound], /was not expected/],
  [["text", join(scratch, "absent.md")], /absent\.md: There is no such file/],
  [["text", sources], /This is a folder/],
  [["text", write("blank.md", "\n")], /blank\.md: .*no text/],
  [["quotes", sound, source], /no heading that holds "Quote bank".*source comes first/],
  [["quotes", source, bank("bare.md")], /bare\.md, line 1: There are no quotes/],
  [["claims", write("none.json", "[]"), sources], /none\.json: .*no claims/],
  [
    ["claims", claims, dirname(bank("banks/F-1.md", '"a b c" | p. 1'))],
    /no admitted sources found in SOURCES_DIR/,
  ],
  [["check", sources], /nothing to check/],
  [["check", source], /A folder or a zip/],
  [["check", sources, "--format", "pdf"], /no format "pdf"/],
])("mistake %# exits with 2 and prints no result", async (args, message) => {
  const { exit, stdout, stderr } = await runCommand(...args);
  expect({ exit, stdout }).toEqual({ exit: 2, stdout: "" });
  expect(stderr).toMatch(/^quotegate: error: /);
  expect(stderr).toMatch(message);
});

test.each([
  [["--help"], /quotes +Check/],
  [["quotes", "--help"], /--ignore-case/],
  [["help", "check"], /--format/],
  [["--version"], /^\d+\.\d+\.\d+/],
])("%j explains itself", async (args, output) => {
  expect(await runCommand(...args)).toMatchObject({
    exit: 0,
    stdout: expect.stringMatching(output),
  });
});

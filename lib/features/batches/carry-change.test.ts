import fc from "fast-check";
import { expect, test } from "vitest";
import { carryChange } from "./carry-change";

const RUNS = { seed: 55, numRuns: 500 };

const STEPS = ["keep", "rewrite", "delete", "add after"] as const;
type Step = (typeof STEPS)[number];

/** One step for each line of the text. Every line that results is unlike every other. */
function linesAfter(steps: Step[], by: string): string[] {
  return steps.flatMap((step, index) => {
    const line = `line ${index}\n`;
    const own = `${by} wrote at ${index}\n`;
    return { keep: [line], rewrite: [own], delete: [], "add after": [line, own] }[step];
  });
}

const LINES = 6;
const BASE = linesAfter(Array(LINES).fill("keep"), "nobody");
const from = BASE.join("");

const step = fc.oneof(
  { arbitrary: fc.constant<Step>("keep"), weight: 2 },
  fc.constantFrom(...STEPS),
);
const edit = fc.array(step, { minLength: LINES, maxLength: LINES });

test("a merge holds every line that either side wrote and none that either took out, or is refused", () => {
  const property = fc.property(edit, edit, (mine, theirs) => {
    const [to, onto] = [linesAfter(mine, "lead"), linesAfter(theirs, "expert")];
    const merged = carryChange({ from, to: to.join("") }, onto.join(""));
    fc.pre(merged !== null);

    const written = [...to, ...onto].filter((line) => !BASE.includes(line));
    const keptByBoth = BASE.filter((line) => to.includes(line) && onto.includes(line));
    expect(merged.match(/.*\n/g)?.sort() ?? []).toEqual([...written, ...keptByBoth].sort());
  });
  fc.assert(property, RUNS);
});

test("rewrites of different lines always merge, even neighbours, and either can be taken back", () => {
  const authors = fc.array(fc.constantFrom("lead", "expert", "nobody"), { minLength: 1 });
  const property = fc.property(authors, (authorOf) => {
    const textBy = (...people: string[]) =>
      authorOf.map((who, index) => `${people.includes(who) ? who : "line"} ${index}\n`).join("");
    const both = textBy("lead", "expert");
    expect(carryChange({ from: textBy(), to: textBy("lead") }, textBy("expert"))).toBe(both);
    expect(carryChange({ from: textBy("lead"), to: textBy() }, both)).toBe(textBy("expert"));
  });
  fc.assert(property, RUNS);
});

test("a change that has been made already changes nothing more", () => {
  const property = fc.property(edit, (steps) => {
    const to = linesAfter(steps, "lead").join("");
    expect(carryChange({ from, to }, to)).toBe(to);
  });
  fc.assert(property, RUNS);
});

test("two rewrites of one line are refused", () => {
  expect(carryChange({ from: "a\nb\n", to: "a\nmine\n" }, "a\ntheirs\n")).toBeNull();
});

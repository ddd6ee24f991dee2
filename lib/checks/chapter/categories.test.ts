import { expect, test } from "vitest";
import { categoriesOf } from "./categories";

test.each([
  ["Clay shrinks by 12%.", ["numbers"]],
  ["Rent is due in March.", ["numbers"]],
  ["Mulch halves the water needed.", ["numbers"]],
  ["Dry the pot, then glaze it.", ["steps"]],
  ["A flux is a mineral that lowers the melting point.", ["definitions"]],
  ["Grog: fired clay, ground fine.", ["definitions"]],
  ["`kiln up -t 900` heats it.", ["commands"]],
  ["The method was taught by Bernard Leach.", ["names"]],
  ["Leach called it “honest” in 1940.", ["numbers", "names"]],
  ["It's stored as UTF-8 on one disk.", []],
  ["Damp is the main cause of cracks.", []],
])("sorts %j into %j", (claim, keys) => {
  expect(categoriesOf(claim, [])).toEqual(keys);
});

test.each([
  ["Lead glazes are toxic.", "lead glaze", true],
  ["The label is misleading.", "lead", false],
  ["The dose is 5mg.", "mg", true],
  ["It is written in C++.", "c++", true],
  ["この釉薬は有毒です。", "有毒", true],
  ["Clay is soft.", " ", false],
])("%j holds the project's word %j: %s", (claim, word, holds) => {
  expect(categoriesOf(claim, [{ key: "own", words: [word] }]).includes("own")).toBe(holds);
});

import { expect, test } from "vitest";
import { sourceKey } from "@/lib/formats/source-id";
import { checkCitation } from "./check-citation";

const admitted = new Set(["F-01", "Tide tables.txt", "ISO-9001.2015"].map(sourceKey));

test.each([
  [["F-01"], "pass", []],
  [[" f-01.MD ", "tide  tables"], "pass", []],
  [["F – 01\u200b"], "pass", []],
  [["F-1"], "gap", ["F-1"]],
  [["ISO-9001"], "gap", ["ISO-9001"]],
  [["F-01", "F-02"], "gap", ["F-02"]],
  [[], "gap", []],
])("citing %j is a %s", (sourceIds, status, missing) => {
  expect(checkCitation(sourceIds, admitted)).toEqual({ status, missing });
});

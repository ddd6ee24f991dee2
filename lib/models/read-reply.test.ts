import { expect, test } from "vitest";
import { z } from "zod";
import { findJson, readReply } from "./read-reply";

test.each([
  ['```json\r\n{"a": 1}\r\n```\r\n', { a: 1 }],
  ['```json\n{"a": 1}', { a: 1 }],
  ['Sure [see below]: {"a": 1} Is that all?', { a: 1 }],
  ['For {x}:\n```\n{"a": 1}\n```\nand {y}.', { a: 1 }],
  ['<think>Perhaps {"a": 2}.</think>\n{"a": 1}', { a: 1 }],
  ['Perhaps {"a": 2}.</think>{"a": 1}', { a: 1 }],
  ["{a: 1, /* sure */ }", { a: 1 }],
  ['Here: [{"a": 1}]', [{ a: 1 }]],
  ['{"a": "</think> ```"}', { a: "</think> ```" }],
  ['```json\n{"a": "</think>"}\n```', { a: "</think>" }],
])("finds the JSON in %j", (reply, json) => {
  expect(findJson(reply)).toEqual({ json });
});

test.each(['{"a": [{"b": 1}, {"b": ', '[{"b": 1}, {"b": ', '<think>Perhaps {"a": 2}', "No."])(
  "takes nothing from %j",
  (reply) => {
    expect(findJson(reply)).toHaveProperty("problem");
  },
);

test("names the place of each fault", () => {
  const schema = z.object({ quotes: z.array(z.object({ score: z.number().max(1) })) });
  expect(readReply('{"quotes": [{"score": 1}, {"score": 7}]}', schema)).toEqual({
    value: null,
    problems: [expect.stringMatching(/^quotes\[1\]\.score: Too big/)],
  });
});

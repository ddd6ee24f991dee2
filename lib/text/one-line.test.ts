import { expect, test } from "vitest";
import { asOneLine } from "./one-line";

test.each([
  ["Ana\r\n\u0000Ruiz\u2028", "Ana Ruiz"],
  ["photo\u202egpj.exe", "photogpj.exe"],
  ["\u2067open", "open"],
])("%j becomes %j", (name, line) => {
  expect(asOneLine(name)).toBe(line);
});

test.each(["דנה (2)\u200f", "می\u200cخواهم", "👩\u200d🔧 <b>=1</b>"])(
  "%j is left alone",
  (name) => {
    expect(asOneLine(name)).toBe(name);
  },
);

import { scryptSync } from "node:crypto";
import { expect, test } from "vitest";
import { hashPassword, passwordMatches } from "./password";

test("a hash matches its password and no other, and is salted", async () => {
  const hash = await hashPassword("four plain words");
  expect(await passwordMatches("four plain words", hash)).toBe(true);
  expect(await passwordMatches("four plain word", hash)).toBe(false);
  expect(await hashPassword("four plain words")).not.toBe(hash);
});

test("an accent matches however the keyboard encoded it", async () => {
  expect(await passwordMatches("cafe\u0301", await hashPassword("caf\u00e9"))).toBe(true);
});

test("a hash made at another cost still matches", async () => {
  const key = scryptSync("older", "salt", 32, { N: 1024, r: 8, p: 1 }).toString("hex");
  expect(await passwordMatches("older", `scrypt$1024$8$1$salt$${key}`)).toBe(true);
});

test("an account without a password matches nothing", async () => {
  expect(await passwordMatches("", null)).toBe(false);
});

import { expect, test } from "vitest";
import { echoesOf } from "./echoes";

const isEcho = echoesOf([
  "The ferry leaves the northern quay at dawn and returns before the tide has turned. Nobody sails on a Sunday. It rained.",
  "渡し船は夜明けに北の岸を出る。",
]);

test.each([
  ["eight words in a row", "She wrote: the northern quay at dawn and returns before."],
  ["them in other case and punctuation", "THE NORTHERN QUAY, at dawn—and\nreturns ‘before’"],
  ["them across a sentence's end", "the tide has turned; nobody sails on a"],
  ["a whole sentence of five", "They say nobody sails on a Sunday, ever."],
  ["eight letters of a script with no spaces", "彼は「夜明けに北の岸を」と書いた"],
])("a text echoes another by %s", (_, text) => {
  expect(isEcho(text)).toBe(true);
});

test.each([
  ["seven words of a longer sentence", "the northern quay at dawn and returns"],
  ["eight with one changed", "the southern quay at dawn and returns before"],
  ["the same words in another order", "quay northern the at dawn and returns before"],
  ["a sentence of two", "It rained."],
  ["nothing", ""],
])("%s is no echo", (_, text) => {
  expect(isEcho(text)).toBe(false);
});

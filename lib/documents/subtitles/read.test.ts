import { expect, test } from "vitest";
import { checkQuote } from "@/lib/checks/quote/check-quote";
import type { QuoteResult } from "@/lib/checks/quote/result";
import { indexSource } from "@/lib/checks/quote/source-index";
import { DEFAULT_RULES } from "@/lib/checks/rules";
import type { Document } from "@/lib/documents/document";
import { readDocument } from "@/lib/documents/read-document";

const read = (name: string, text: string): Promise<Document> =>
  readDocument(name, Buffer.from(text));

const TALK = `WEBVTT

NOTE Not for broadcast

opening
01:05.200 --> 01:08.000 align:start
<v Ida>The river <i>rose</i>

01:08.000 --> 01:11.000
<v Ida>by a metre &amp; more.

01:00:02.000 --> 01:00:04.000
<v Tom>I saw the gauge.

01:10:00.000 --> 01:10:02.000
I saw the gauge.
`;

async function check(text: string, locator: string): Promise<QuoteResult> {
  return checkQuote(indexSource(await read("a.vtt", TALK)), { text, locator }, DEFAULT_RULES);
}

test("joins cues, and names each speaker once a turn", async () => {
  expect((await read("a.vtt", TALK)).text).toBe(
    "Ida: The river rose by a metre & more.\n\nTom: I saw the gauge.\n\nI saw the gauge.",
  );
});

test("reads SRT with repeated labels, a number as a cue's words, and a missing blank line", async () => {
  const srt =
    "1\r\n00:00:01,000 --> 00:00:02,000\r\nIda Moss: {\\an8}It was\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\nIda Moss: in\r\n1947\r\n\r\n3\r\n00:00:03,000 --> 00:00:04,000\r\nor so.";
  expect((await read("a.srt", srt)).text).toBe("Ida Moss: It was in 1947 or so.");
});

test("reads each line of rolling captions once", async () => {
  const cues = ["one", "one\ntwo", "two\nthree", "three\nfour"];
  const vtt = cues.map((words, at) => `00:0${at}.000 --> 00:0${at + 1}.000\n${words}`).join("\n\n");
  expect((await read("a.vtt", `WEBVTT\n\n${vtt}`)).text).toBe("one two three four");
});

test.each([
  ...[
    "00:01:05",
    "1:05",
    "[01:09.5]",
    "Ida, at 00:01:05,200 --> 00:01:08,000",
    "1:00–1:06",
    "1m05s",
    "1 min 7 sec",
    "t=66",
  ].map((locator) => [locator, "ok"]),
  ["2:05", "wrong"],
  ["01:05:00", "wrong"],
  ["about 1:05", "unreadable"],
  ["early on", "unreadable"],
])("the locator %s of a quote across cues is %s", async (written, status) => {
  const result = await check("river rose by a metre", written);
  expect(result).toMatchObject({ status: "pass", locator: { status, actual: "00:01:05" } });
});

test("a time picks between two occurrences", async () => {
  expect((await check("I saw the gauge", "1:10:01")).locator).toMatchObject({
    status: "ok",
    actual: "01:10:00",
  });
});

test("refuses a file with no times", async () => {
  await expect(read("a.srt", "Only words.")).rejects.toThrow(/no text with times/);
});

test.each(["\u00a0", "\t"])("a voice's name may follow any kind of space: %j", async (space) => {
  const { cues } = await read("a.vtt", TALK.replace("<v Tom>", `<v${space}Tom>`));
  expect(cues?.[2]?.speaker).toBe("Tom");
});

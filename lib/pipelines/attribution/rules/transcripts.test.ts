import { expect, test } from "vitest";
import { claimsOf, inBrief, speaker } from "@/lib/pipelines/attribution/testing";

const TURNS = [
  ["Ines Okafor", "The pier opens in June."],
  ["Ben Cole", "We were promised it in May."],
  ["Ines Okafor", "The steel came late this year."],
] as const;

const written = (form: (name: string, words: string, at: number) => string, gap = "\n\n"): string =>
  TURNS.map(([name, words], at) => form(name, words, at)).join(gap);
const times = (at: number, mark: string): string =>
  `00:00:0${at}${mark}000 --> 00:00:0${at + 1}${mark}000`;

test.each([
  ["a.txt", written((name, words) => `${name}: ${words}`)],
  ["a.txt", written((name, words) => `${name}: ${words}`, "\r\n")],
  ["a.txt", `Harbour board\nDate: 3 May\n\n${written((name, words) => `${name}:\n${words}`)}`],
  ["a.txt", written((name, words, at) => `[00:0${at}:10] ${name}: ${words}`, "\n")],
  ["a.txt", written((name, words, at) => `${name} (0:0${at}): ${words}`)],
  ["a.txt", written((name, words, at) => `${name}  0:0${at}\n${words}`)],
  ["a.txt", written((name, words) => `${name}:\n\n${words}`)],
  ["a.md", written((name, words) => `**${name}:** ${words}`, "\n")],
  ["a.md", written((name, words) => `- **${name}**: ${words}`, "\n")],
  ["a.html", written((name, words) => `<p><b>${name}:</b> ${words}</p>`)],
  ["a.html", `<p>${written((name, words) => `${name}: ${words}`, "<br>")}</p>`],
  ["a.vtt", `WEBVTT\n\n${written((name, words, at) => `${times(at, ".")}\n<v ${name}>${words}`)}`],
  ["a.srt", written((name, words, at) => `${at + 1}\n${times(at, ",")}\n${name}: ${words}`)],
])("each turn is its speaker's direct quote in %s: %j", async (fileName, text) => {
  expect((await claimsOf(text, { fileName })).map(inBrief)).toEqual(
    TURNS.map(([name, words]) => `direct_quote | ${name} | explicit | ${words}`),
  );
});

test("a sentence runs across cues, and is located by its time", async () => {
  const text = `1\n00:01:05,000 --> 00:01:07,000\nINES: The pier opens\n\n2\n00:01:07,000 --> 00:01:09,000\nin early June.`;
  expect(await claimsOf(text, { fileName: "a.srt" })).toMatchObject([
    { speaker: "INES", text: "The pier opens in early June.", location: "00:01:05" },
  ]);
});

test("a dash in subtitles ends the turn, and nobody is guessed", async () => {
  const text = `WEBVTT\n\n${times(0, ".")}\n<v ines>The pier opens in June.\n\n${times(1, ".")}\n- We were promised it in May.`;
  expect((await claimsOf(text, { fileName: "a.vtt" })).map(inBrief)).toEqual([
    "direct_quote | ines | explicit | The pier opens in June.",
    "direct_quote | nobody | ambiguous | We were promised it in May.",
  ]);
});

test("labels are matched to the speaker map by id, surname or capitals", async () => {
  const speakers = [speaker("SPEAKER_01", "Ines Okafor", "Chair"), speaker("b", "Ben Cole")];
  const text = "Speaker 1: The pier opens in June.\nMR. COLE: We were promised it in May.";
  expect(await claimsOf(text, { speakers, fileName: "a.txt" })).toMatchObject([
    { speaker: "Ines Okafor", role: "Chair", review: [] },
    { speaker: "Ben Cole", speakerId: "b", review: [] },
  ]);
});

test("a later label of a surname alone gets the name and role of the first", async () => {
  const text =
    "INES OKAFOR, HOST: The pier opens in June.\n\nBEN COLE: We were promised May.\n\nOKAFOR: The steel came late.";
  expect((await claimsOf(text)).at(-1)).toMatchObject({ speaker: "INES OKAFOR", role: "HOST" });
});

test("questions, thanks and sound notes are no claims, but a one-word answer is", async () => {
  const text =
    "Q. Did you sign the order?\nA. Yes.\nQ. Thank you.\nA. [Laughs at some length here]";
  const claims = await claimsOf(text, { fileName: "a.txt" });
  expect(claims.map(inBrief)).toEqual(["direct_quote | A | explicit | Yes."]);
});

test("a turn lasts over paragraphs, up to a heading", async () => {
  const text = `${written((name, words) => `${name}: ${words}`)}\n\nIt was stuck in port.\n\n# Notes\n\nThe meeting ended at six.`;
  expect((await claimsOf(text)).slice(3).map(inBrief)).toEqual([
    "direct_quote | Ines Okafor | implied | It was stuck in port.",
  ]);
});

test("what a speaker says that another said is a claim at second hand", async () => {
  const text = `${written((name, words) => `${name}: ${words}`)} Mara Lind told me the mill was shut.`;
  expect((await claimsOf(text)).at(-1)).toMatchObject({
    type: "paraphrase",
    speaker: "Mara Lind",
    reportedBy: "Ines Okafor",
  });
});

test.each([
  "Note: the pier is shut today.\n\nWarning: the steps are wet.\n\nNote: dogs must be on a lead.",
  "Harbour: a history of the port\n\nThe pier was built in 1900.\n\nIt was rebuilt in 1950.",
  "Belle Image: Ben Cole\n\nThe fair ran all week long.\n\nBelle Image: Ben Cole",
  "Weight: twelve tonnes when it is empty\n\nLength: forty metres from end to end",
])("words before colons make no transcript of %j", async (text) => {
  expect(await claimsOf(text)).toEqual([]);
});

test("an interview inside a long article makes no labels of colons elsewhere", async () => {
  const article = "The pier was built by the town.\n\n".repeat(20);
  const interview = "Q: Is it safe?\n\nA: It is safe.\n\nQ: Is it open?\n\nA: It is open.\n\n";
  const claims = await claimsOf(
    `Thirdly: the steel came late.\n\n${article}${interview}${article}`,
  );
  expect(claims.slice(0, 2).map(({ text }) => text)).toEqual(["It is safe.", "It is open."]);
  expect(claims.at(-1)!.confidence).toBe("ambiguous");
});

test("labels that are ordinary words in a long manual go to review", async () => {
  const text = "Cause: the valve is shut.\n\nRemedy: open the valve again.\n\n".repeat(2);
  const claims = await claimsOf(`${"The pump has two valves.\n\n".repeat(30)}${text}`);
  expect(claims.map(({ confidence }) => confidence)).toEqual(Array(4).fill("ambiguous"));
});

test("a headline that opens with a known speaker makes no transcript of the article", async () => {
  const text = "Okafor: the pier is safe\n\nThe pier was built in 1900 by the town.";
  expect(await claimsOf(text, { speakers: [speaker("a", "Ines Okafor")] })).toEqual([]);
});

test("labels and quotation marks work in other languages", async () => {
  const text =
    "田中：桟橋は六月に開く予定です。\n\n佐藤：五月だと聞いていました。\n\n田中：鋼材の到着が遅れました。";
  expect((await claimsOf(text)).map((claim) => claim.speaker)).toEqual(["田中", "佐藤", "田中"]);
  expect((await claimsOf("„Der Steg ist seit Montag sicher“, sagte sie.")).map(inBrief)).toEqual([
    "direct_quote | nobody | ambiguous | Der Steg ist seit Montag sicher",
  ]);
});

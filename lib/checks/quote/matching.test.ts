import { describe, expect, it } from "vitest";
import { checkQuote } from "@/lib/checks/quote/check-quote";
import { indexSource } from "@/lib/checks/quote/source-index";
import { check, indexOf } from "@/lib/checks/quote/testing";
import { DEFAULT_RULES } from "@/lib/checks/rules";

type Row = [name: string, source: string, quote: string];

describe("a quote passes across typography", () => {
  it.each<Row>([
    ["curly marks", "She wrote “it’s ready” twice.", `wrote "it's ready" twice`],
    ["a minus sign", "Store at −20 degrees.", "Store at -20 degrees"],
    ["ligatures", "The oﬃce ﬂoor is wet.", "The office floor is"],
    ["decomposed accents in the quote", "Un été très sec.", "Un e\u0301te\u0301 tre\u0300s sec"],
    ["accents in another order", "Tiếng Việt rất hay.", "Tiếng Vie\u0302\u0323t rất"],
    ["decomposed Korean", "오늘 날씨가 정말 좋다".normalize("NFD"), "오늘 날씨가 정말"],
    [
      "zero-width marks",
      "Tie the bow\u200bline\u200e to \ufeffthe ring.",
      "Tie the bowline to the",
    ],
    ["a mark between two spaces", "Tie the \u200b rope off.", "Tie the rope"],
    ["Arabic presentation forms", "ﻫﺬﺍ ﻛﺘﺎﺏ ﺟﺪﻳﺪ", "هذا كتاب جديد"],
    ["a Persian half space", "من هر روز می\u200cروم", "هر روز میروم"],
    ["full-width forms", "Model ＡＢ１２ ships today.", "Model AB12 ships"],
    ["dots for an ellipsis", "Well... it floats now.", "Well… it floats"],
    ["a broken word, joined", "Coil the moor-\ning line.", "Coil the mooring line"],
    ["a broken word, hyphenated", "A well-\nknown reef lies east.", "A well-known reef"],
    ["a suspended hyphen", "Do pre-\nand post-dive checks.", "Do pre- and post-dive"],
    ["a soft hyphen at a line end", "Coil the moor\u00ad\ning line.", "Coil the mooring line"],
    ["a broken word in a block quote", "> Coil the moor-\n> ing line.", "Coil the mooring line"],
    ["a wrapped range", "Allow 10-\n15 knots of wind.", "Allow 10-15 knots"],
    ["a wrapped em dash", "It sank—\nnobody knew why.", "It sank—nobody knew"],
    ["wrapped Japanese", "港の灯台は毎晩\n七時に点灯します。", "灯台は毎晩七時に点灯"],
    ["Japanese wrapped in the quote", "港の灯台は毎晩七時に点灯します。", "灯台は毎晩 七時に点灯"],
    ["Thai", "เรือออกจากท่าทุกเช้าวันจันทร์", "ออกจากท่าทุกเช้า"],
    ["an entity in the source", "Nuts &amp; bolts&nbsp;rust here.", "Nuts & bolts rust"],
    ["an entity in the quote", "Nuts & bolts rust here.", "Nuts &amp; bolts rust"],
    [
      "a link in the quote",
      "See [the tide table](t.md) first.",
      "See [the tide table](t.md) first",
    ],
    ["a reference link", "See [the chart][c] first.\n\n[c]: x.png", "See the chart first"],
    [
      "a reference link, copied",
      "See [the chart][c] first.\n\n[c]: x.png",
      "See [the chart][c] first",
    ],
    ["an escape", "Use \\*all\\* of it.", "Use \\*all\\* of it"],
    ["emphasis added by the drafter", "Reef the sail early.", "Reef the _sail_ **early**"],
    ["half of an emphasis", "Keep **well clear of** the boom.", "clear of** the boom"],
    ["a block quote's marks", "> Keep well clear\n> of the boom.", "> Keep well clear > of the"],
    ["a table's bars", "| a | b |\n|-|-|\n| Red buoy | keep left |", "Red buoy | keep left"],
    ["code beside emphasis", "Call `__init__` **once** only.", "Call __init__ **once** only"],
    ["literal stars", "Cut 2*4 or 2*6 planks.", "Cut 2*4 or 2*6 planks"],
    ["inline tags", "Press <kbd>Esc</kbd> to leave.", "Press Esc to leave"],
    ["an escaped tag", "Write \\<b> and \\<br> by hand.", "Write \\<b> and \\<br> by hand"],
    ["a placeholder", "Run dock <name> at noon.", "Run dock <name> at"],
    ["a footnote mark", "Tides turn[^1] twice daily.\n\n[^1]: Mostly.", "Tides turn twice daily"],
    ["a changed initial", "So the tide turns late.", "[T]he tide turns late"],
    [
      "its own and an inserted bracket",
      "Read log[2] aloud and then sign it.",
      "Read log[2] aloud [daily] and then sign",
    ],
    ["a bracket before the full stop", "The pilot boards it.", "The pilot boards [the ship]."],
    [
      "a bracket inside an insertion",
      "The pilot boards at the buoy.",
      "The pilot boards [the ship [sic]] at the buoy",
    ],
    ["a bracket that never closes", "The range is [0, 5) knots here.", "The range is [0, 5) knots"],
    ["a line that ends before an em dash", "It sank\n—nobody knew why.", "It sank—nobody knew"],
    [
      "a Latin word that ends a line of Japanese",
      "港の灯台はGPS\nで位置を測ります。",
      "灯台はGPSで位置を測ります",
    ],
    [
      "emphasis that is cut at both ends",
      "Keep **well** clear of **the boom** now.",
      "well** clear of **the boom",
    ],
    [
      "a link that would leave a short fragment",
      "See the big chart first.",
      "See the big [chart][c] first",
    ],
    [
      "a mark that leads into a block quote",
      "Note this well:\n\n> Keep clear.",
      "Note this well: > Keep clear",
    ],
    ["a quote of very short words", "And so it is, I am told.", "so it is"],
  ])("%s", async (_name, source, quote) => {
    expect((await check(source, quote)).problems).toEqual([]);
  });

  it("forgives emphasis and code marks in plain text", async () => {
    const source = "The _Grey Gull_ runs `late` on **most** days.";
    for (const quote of ["The Grey Gull runs late on most", "Gull_ runs `late` on", source]) {
      expect((await check(source, quote, { fileName: "log.txt" })).status).toBe("pass");
    }
  });

  it("forgives a stray mark of emphasis only where the plain text has one", async () => {
    const source = "The _Grey Gull_ runs late. The tern runs early.";
    expect((await check(source, "The tern_ runs early", { fileName: "log.txt" })).status).toBe(
      "fail",
    );
  });

  it("folds case fully when case does not count", async () => {
    const source = "Die Straße am Hafen. ΟΔΟΣ προς λιμάνι.";
    for (const quote of ["DIE STRASSE AM", "οδος ΠΡΟΣ λιμάνι"]) {
      expect((await check(source, quote, { caseCounts: false })).status).toBe("pass");
      expect((await check(source, quote)).status).toBe("fail");
    }
  });
});

describe("a quote may start or end", () => {
  it.each<Row>([
    ["at an em dash", "Wait—check the fuel—then go.", "check the fuel"],
    ["at a double hyphen", "Wait--check the fuel--then go.", "check the fuel"],
    ["before a possessive", "Mind the old pilot’s ladder.", "Mind the old pilot"],
    ["before a plural possessive", "Mind the old pilots' ladder.", "Mind the old pilots"],
    ["inside quotation marks", "He said 'drop the anchor' twice.", "drop the anchor"],
    ["at a number before a full stop", "We left in 1990. 12 stayed.", "We left in 1990"],
    ["at a number before a comma", "Use berths 4, 5 and 6.", "Use berths 4"],
    ["before a footnote", "Seals rest on sandbanks² daily.", "rest on sandbanks"],
    ["after a French article", "Ici l’eau est froide.", "eau est froide"],
    ["at a Latin word in Chinese", "我们每天使用GPS导航系统出海", "我们每天使用GPS"],
  ])("%s", async (_name, source, quote) => {
    expect((await check(source, quote)).problems).toEqual([]);
  });

  it("at the second place when the first is inside a word", async () => {
    const source = "It is unfit to sail today. Tomorrow it is fit to sail again.";
    const { match } = await check(source, "fit to sail");
    expect(match).toMatchObject({ occurrences: 1, spans: [[42, 53]] });
  });
});

describe("a quote is not found when it", () => {
  it.each<Row>([
    ["starts inside a word", "The hull is unsound below deck.", "sound below deck"],
    ["ends inside a word", "The skipper was careless.", "The skipper was care"],
    ["starts after a soft hyphen", "It is un\u00adsound below deck.", "sound below deck"],
    ["starts after a broken line", "It is un-\nsound below deck.", "sound below deck"],
    ["ends at a broken line", "The skipper was care-\nless.", "The skipper was care"],
    ["starts inside emphasis in a word", "It is un**sound** below deck.", "sound below deck"],
    ["starts inside a ligature", "A ﬂight of steps.", "light of steps"],
    ["ends before an accent", "We met at the cafe\u0301.", "at the cafe"],
    ["ends inside a compound", "The fuel is lead-free now.", "The fuel is lead"],
    ["ends inside a contraction", "Small boats can’t moor here.", "Small boats can"],
    ["starts inside a contraction", "They won’t moor the boat here.", "t moor the boat"],
    ["closes a space after a dash", "Allow 10- 15 knots or é wind.", "Allow 10-15 knots"],
    [
      "closes a space before a Latin word",
      "Take the 灯台 road north now.",
      "Take the 灯台road north",
    ],
    [
      "has a table's bar in a block quote",
      "> Keep well clear\n> of the boom.",
      "well clear > of | the boom",
    ],
    ["ends inside a name in code", "Now set max_depth here.", "Now set max"],
    ["starts inside a number", "Add 25 ml of oil.", "5 ml of oil"],
    ["starts after a decimal point", "Add 0.5 ml of oil.", "5 ml of oil"],
    ["starts after a bare point", "Add .5 ml of oil.", "5 ml of oil"],
    ["ends at a decimal point", "The depth is 3.75 metres.", "The depth is 3."],
    ["drops a minus sign", "It was −12 degrees at dawn.", "12 degrees at dawn"],
    ["drops a typed minus sign", "It was (-12 degrees at dawn).", "12 degrees at dawn"],
    ["drops a less-than sign", "Use <5 ml of oil.", "5 ml of oil"],
    ["drops a greater-than sign", "Use >5 ml of oil.", "5 ml of oil"],
    ["drops an at-least sign", "Use ≥5 ml of oil.", "5 ml of oil"],
    ["drops a typed at-least sign", "Use >=5 ml of oil.", "5 ml of oil"],
    ["drops a roughly sign", "Use ~5 ml of oil.", "5 ml of oil"],
    ["ends before a margin", "The depth is 5±2 metres.", "The depth is 5"],
    ["drops a percent sign", "Fares rose by 8% overall.", "Fares rose by 8"],
    ["starts inside a range", "Allow 10–15 knots of wind.", "15 knots of wind"],
    ["ends inside a time", "We sail at 6:45 sharp.", "We sail at 6"],
    ["ends inside a fraction", "The rope is 1/2 inch.", "The rope is 1"],
    ["ends before a vulgar fraction", "The rope is 1½ inches.", "The rope is 1"],
    ["ends at a thin space in a number", "The fine is 12\u202f000 euros.", "The fine is 12"],
    ["starts at a thin space in a number", "A 12\u202f500 euro fine applies.", "500 euro fine"],
    ["ends before a power", "The tank holds 10³ litres.", "tank holds 10"],
    ["ends before a unit's power", "The deck is 40 m² wide.", "deck is 40 m"],
    ["ends inside a unit", "Give them 5 mg/kg daily.", "Give them 5 mg"],
    ["starts inside a number in Chinese", "码头共有125名工人在工作", "25名工人在工作"],
    ["starts inside an Arabic word", "هذا الكتاب جديد جدا", "كتاب جديد جدا"],
    ["starts after a glyph code", "The (cid:12)ight of steps ends.", "ight of steps"],
    ["joins a wrapped range", "Allow 10-\n15 knots of wind.", "Allow 1015 knots"],
    ["joins numbers over stars", "Cut 2*4 or 2*6 planks.", "Cut 24 or 26 planks"],
    ["flattens a power in HTML", "It holds 10<sup>3</sup> litres.", "It holds 103 litres"],
    ["joins a real compound", "They re-sign each year.", "They resign each year"],
    ["splits a broken word", "Coil the moor-\ning line.", "Coil the moor ing line"],
    ["drops a literal underscore", "Call `_reset` before use.", "Call reset before use"],
    ["adds a literal underscore", "Call `reset` before use.", "Call _reset before use"],
    ["adds a comparison", "A **depth** 5 metres down.", "A depth > 5 metres"],
    ["drops an accent", "Un été très sec.", "Un ete tres sec"],
    [
      "is in a hidden element",
      "Hello.\n\n<div hidden>\n\nFares are free now.\n\n</div>",
      "Fares are free",
    ],
    [
      "is in an inline hidden element",
      'Hi <span style="display: none">fares are free</span>.',
      "fares are free",
    ],
    ["is in a link's title", 'See [this](a.md "fares are free").', "fares are free"],
    ["is in a link definition", 'Hello.\n\n[x]: # "fares are free"', "fares are free"],
    ["is in an image's description", "Hello ![fares are free](a.png).", "fares are free"],
    [
      "is in a comment inside HTML",
      "<div>Hello\n<!-- a\n\nfares are free -->\n\nBye.",
      "fares are free",
    ],
    ["is in a script", "Hello.\n\n<script>\n\n// fares are free\n</script>", "fares are free"],
  ])("%s", async (_name, source, quote) => {
    const { problems, match } = await check(source, quote);
    expect(problems.map(({ code }) => code)).toEqual(["not-found"]);
    expect(match).toBeNull();
  });
});

describe("each problem has its own line", () => {
  const source = "The ferry, a slow old boat, leaves the north pier at nine. Its \ufffdag is red.";
  it.each([
    ["The café is shut", "fragment 'The caf\\xe9 is shut' not found in the source"],
    ["It’s  not here", `fragment "It's not here" not found in the source`],
    [`It's "not" here`, `fragment 'It\\'s "not" here' not found in the source`],
    ["The ferry, [...] leaves the north pier", "fragment 'The ferry,' has 2 word(s), under 3"],
    ["[all of it].", "no text remains outside its bracketed insertion(s)"],
    ["the north pier [and] slow old boat", "fragment 'slow old boat' is out of order"],
    [
      "the north pier [and] slow old boat [and] pier at nine",
      "fragment 'slow old boat' is out of order",
    ],
    [
      "the south pier [of the town [sic]] slow old boat",
      "fragment 'the south pier' not found in the source",
    ],
    ["the *north* pier [and] slow old boat", "fragment 'slow old boat' is out of order"],
    [
      "slow old boat ... the south pier",
      "fragment 'slow old boat ... the south pier' not found in the source",
    ],
    ["the north pier [and] the north pier", "fragment 'the north pier' is out of order"],
    ["slow old boat [and] the south pier", "fragment 'the south pier' not found in the source"],
    [
      "Its \ufffdag is red",
      "fragment 'Its \\ufffdag is red' holds a glyph code or a replacement character",
    ],
    [
      "slow old boat … the north pier",
      "fragment 'slow old boat ... the north pier' not found in the source: write [...] where words are left out",
    ],
  ])("%s", async (quote, message) => {
    expect((await check(source, quote)).problems.map((problem) => problem.message)).toEqual([
      message,
    ]);
  });

  it("counts insertions towards the limit, and still shows where a long quote is", async () => {
    const result = await check(source, "slow old boat, [which is red] leaves the north", {
      maxWords: 8,
    });
    expect(result.problems.map(({ message }) => message)).toEqual([
      "9 words, over the 8-word limit",
    ]);
    expect(result.match?.spans).toHaveLength(2);
  });

  it("passes a quote of exactly the limit", async () => {
    expect((await check(source, "a slow old boat", { maxWords: 4 })).status).toBe("pass");
    expect((await check(source, "a slow old boat", { maxWords: 3 })).status).toBe("fail");
  });

  it("reports on the whole of a quote whose bracket is the source's own", async () => {
    const { problems } = await check("Read log[2] aloud at dawn.", "Read log[2] aloud at dusk");
    expect(problems.map(({ message }) => message)).toEqual([
      "fragment 'Read log[2] aloud at dusk' not found in the source",
    ]);
  });

  it("opens the source at the page that a missing quote names", async () => {
    const pages = "The first page has words.\fSo has the second.";
    const options = { locator: "p. 2", fileName: "log.txt" };
    const [[start, end]] = (await check(pages, "zebras eat turnips", options)).lookAt as [
      [number, number],
    ];
    expect([pages.slice(start).trim(), end - start]).toEqual(["So has the second.", 0]);
  });

  it("cannot check a quote on a page with no text", async () => {
    const pages = "The first page has words.\f\n\fSo has the third.";
    const codeOn = async (locator: string): Promise<string | undefined> =>
      (await check(pages, "words in a picture", { locator, fileName: "scan.txt" })).problems[0]
        ?.code;
    expect(await codeOn("p. 2")).toBe("cannot-check");
    expect(await codeOn("p. 3")).toBe("not-found");
  });
});

it("takes the fragments that lie closest together", async () => {
  const source = "Boats must stop here. Much else happens. Boats must stop, always, at the light.";
  const { match } = await check(source, "Boats must stop [...] at the light");
  expect(match?.spans[0]).toEqual([41, 56]);
});

it("counts each place where all the fragments follow one another once", async () => {
  const source =
    "Boats must stop. Boats must stop at the light. Boats must stop, too, at the light.";
  const { match } = await check(source, "Boats must stop [...] at the light");
  expect(match).toMatchObject({
    occurrences: 2,
    spans: [
      [17, 32],
      [33, 45],
    ],
  });
});

it("takes a bracket for the source's own before it takes it for an insertion", async () => {
  const source = "First read the log [2] aloud at each dawn.";
  expect((await check(source, "read the log [2] aloud at each")).match?.spans).toHaveLength(1);
});

it("shows where a quote is, though one of its fragments is too short", async () => {
  const { status, match } = await check("The ferry leaves at nine.", "The ferry leaves [...] nine");
  expect([status, match?.spans.length]).toEqual(["fail", 2]);
});

describe("a footnote's mark that the reading leaves out", () => {
  const source = "The tide fell. The boats lay dry. Nobody sailed.";
  it.each([
    ["The tide fell.12 The boats lay", "pass"],
    ["The tide fell.¹² The boats lay dry.", "pass"],
    ["The tide fell.12 The boats lay dry.13", "pass"],
    ["The tide fell.99 The boats lay", "fail"],
    ["The tide12 fell. The boats lay", "fail"],
  ])("in %j is a %s", async (text, status) => {
    const { document } = await indexOf(source, "log.txt");
    const noteMarks = { [source.indexOf(" The boats")]: "12", [source.indexOf(" Nobody")]: "13" };
    const index = indexSource({ ...document, noteMarks });
    expect(checkQuote(index, { text, locator: "" }, DEFAULT_RULES).status).toBe(status);
  });
});

import { describe, expect, it } from "vitest";
import type { WarningCode } from "@/lib/checks/meaning/warning";
import { check } from "@/lib/checks/quote/testing";
import { itemAt } from "@/lib/text/item-at";

/** The quote is the part of the source between « and ». */
async function codesFor(marked: string): Promise<string[]> {
  const result = await check(marked.replace(/[«»]/g, ""), itemAt(/«([^]*)»/.exec(marked)!, 1));
  expect(result.status).toBe("pass");
  return result.warnings.map(({ code }) => code);
}

describe("a cut sentence earns a warning", () => {
  it.each<[string, WarningCode]>([
    ["Do not «moor at the fuel dock».", "negation-left-out"],
    ["Don’t ever «moor at the fuel dock».", "negation-left-out"],
    ["Do not, for any reason, «moor at the fuel dock».", "negation-left-out"],
    ["No «boats were lost in the storm».", "negation-left-out"],
    ["There is no sign that «the wall has moved».", "negation-left-out"],
    ["It is not the case that, in winter, «the bay freezes over».", "negation-left-out"],

    ["«The harbour wall is» not sound.", "negation-left-out"],
    ["«The ferry runs daily», but not in winter.", "negation-left-out"],
    ["The survey failed to show that «the wall has moved».", "negation-left-out"],
    ["Crews must never:\n\n- «moor at the fuel dock»", "negation-left-out"],
    ["If the flag is green, «boats may leave port».", "condition-left-out"],
    ["If the flag is green and the tide is high, «boats may leave port».", "condition-left-out"],
    ["«Boats may leave port» unless the flag is red.", "condition-left-out"],
    ["«Boats may leave port», but only by day.", "condition-left-out"],
    ["«Boats may leave port», provided the flag is green.", "condition-left-out"],
    ["«Boats may leave port» when the flag is green.", "condition-left-out"],
    ["When the flag is green, «boats may leave port».", "condition-left-out"],
    ["«Boats may leave port», once the pilot has signed.", "condition-left-out"],
    ["Once it is light, «boats may leave port».", "condition-left-out"],
    ["The deck holds ≥ «40 cars a trip».", "number-cut"],
    ["Draught > «3 metres needs a pilot».", "number-cut"],
    ["«The depth was 5» ± 2 metres.", "number-cut"],
    ["It fell to − «12 degrees at dawn».", "number-cut"],
    ["«The fare rose by 5» % in a year.", "number-cut"],
    ["Fog may «delay the first crossing».", "hedge-left-out"],
    ["Perhaps «the wall has moved».", "hedge-left-out"],
    ["In most cases, «the fog lifts by noon».", "hedge-left-out"],
    ["In some narrow channels «the fog lifts by noon».", "hedge-left-out"],
    ["It is possible that «the wall has moved».", "hedge-left-out"],
    ["The deck holds up to «40 cars a trip».", "hedge-left-out"],
    ["Some «pilots refuse night work».", "hedge-left-out"],
    ["«The fog lifts by noon», usually.", "hedge-left-out"],
    ["Old hands believe that «whistling raises the wind».", "belief-as-fact"],
    ["It is a myth that «whistling raises the wind».", "belief-as-fact"],
    ["The idea that «whistling raises the wind» is false.", "belief-as-fact"],
    ["«Whistling raises the wind», old hands believe.", "belief-as-fact"],
    ["Considering only the north quay, «forty boats were moored».", "condition-left-out"],
    ["In our case, given the depth, «dredging was cheaper».", "condition-left-out"],
    ["However, when the flag is green, «boats may leave port».", "condition-left-out"],
    ["«The crossing takes an hour», depending on the tide.", "condition-left-out"],
    ["If the flag is red:\n\n- «stay in the harbour»", "condition-left-out"],
    ["«The new hull was faster», but the gain was not significant.", "hedge-left-out"],
    ["«Dredging deepens the channel», although this is disputed.", "hedge-left-out"],
    ["Fog might be the main reason why «the ferry runs late».", "hedge-left-out"],
    ["We expect that «the wall will hold».", "hedge-left-out"],
    ["Roughly «300 boats use the lock».", "hedge-left-out"],
    ["Is it true that «the wall has moved»?", "hedge-left-out"],
    ["It is too early to say that «the wall has moved».", "negation-left-out"],
    ["The owners contend that «the wall is sound».", "belief-as-fact"],
    ["«Whistling raises the wind.» This is a myth.", "belief-as-fact"],
    ["«Whistling raises the wind». However, that is not true.", "belief-as-fact"],
    ["«The pier cost 4» million to build.", "number-cut"],
    ["It was minus «12 degrees at dawn».", "number-cut"],
    ["The fare is ~~«five pounds each»~~ six.", "struck-out"],
  ])("%s", async (marked, code) => {
    expect(await codesFor(marked)).toEqual([code]);
  });
});

describe("no warning is given", () => {
  it.each([
    "Never run. «The dock is wet.» It may be icy.",
    "As the pilot explains, «the channel shifts each year».",
    "According to the chart, «the channel is deep».",
    "The report notes that «the channel shifts each year».",
    "The tide does not wait; «boats leave at nine».",
    "The tide does not wait, so «boats leave at nine».",
    "«Boats leave at nine», and nobody minds.",
    "No, «boats leave at nine».",
    "We can confirm that «boats leave at nine».",
    "There is no doubt that «boats leave at nine».",
    "«Boats leave at nine», while buses run only twice.",
    "Come early, or there is nothing to see:\n\n- «boats leave at nine»",
    "Not only «do boats leave early», they return late.",
    "In May «the seals come ashore».",
    "«The chart is about» tides.",
    "«Boats leave at nine» even if it rains.",
    "# Do not panic\n\n«Boats leave at nine»",
    "Roughly 300 boats a year «use the lower lock».",
    "In this study «we measured the tides».",
    "«The pier is new», but it is small.",
    "«The chart is preliminary», and so is the survey.",
    "«Has the wall moved»?",
    "«The wall has moved», so who will mend it?",
    "«Boats leave at nine.» Some say this is wrong.",
    "«Boats leave at nine.»\n\nThis is false economy.",
    "Bring these, if you can:\n\n- «a warm dry coat»",
    "«The ferry is painted» once a year.",
    "«The ferry is now a museum», though it was once the fastest.",
    "«The pier was built in 1905» – 40 men worked on it.",
    "Dr. Ames said so. «Boats leave at nine».",
  ])("%s", async (marked) => {
    expect(await codesFor(marked)).toEqual([]);
  });
});

describe("a bracket", () => {
  it.each<[source: string, quote: string, codes: WarningCode[]]>([
    [
      "Small boats should stay in port.",
      "Small boats should [never] stay in port",
      ["negation-inserted"],
    ],
    ["Boats leave at nine.", "[No] Boats leave at nine", ["negation-inserted"]],
    [
      "The old wall is sound below deck.",
      "The old wall is [un]sound below deck",
      ["negation-inserted"],
    ],
    [
      "Small boats should not stay in port.",
      "Small boats should [...] stay in port",
      ["negation-hidden"],
    ],
    ["Small boats should never stay in port.", "Small boats should [not] stay in port", []],
    [
      "The old wall is safe below the deck.",
      "The old wall is [unsafe] below the deck",
      ["negation-inserted"],
    ],
    ["The old wall is not safe below the deck.", "The old wall is [unsafe] below the deck", []],
    ["Never moor at the dock.", "[Do not] moor at the dock", []],
    [
      "The deck holds up to 40 small cars.",
      "The deck holds [...] 40 small cars",
      ["hedge-left-out"],
    ],
    [
      "All the boats, if insured, use the lock.",
      "All the boats [...] use the lock",
      ["condition-left-out"],
    ],
    ["The deck holds 40 cars a trip.", "The deck holds [60] cars a trip", ["number-replaced"]],
    ["The deck holds them all with ease.", "The deck holds [the cars] all with ease", []],
    ["The pier is new. It is not big. Boats like it.", "The pier is new. [...] Boats like it.", []],
    [
      "The pier is new.\n\n# Next\n\nBoats like it.",
      "The pier is new. [...] Boats like it.",
      ["far-apart"],
    ],
  ])("%s → %s", async (source, quote, codes) => {
    const { status, warnings } = await check(source, quote);
    expect([status, warnings.map(({ code }) => code)]).toEqual(["pass", codes]);
  });
});

it("points to the words left out", async () => {
  const { warnings } = await check(
    "Hi. If it is calm, boats may leave port.",
    "boats may leave port",
  );
  expect(warnings[0]?.leftOut).toEqual([4, 18]);
  expect(warnings[0]?.message).toContain("“If it is calm”");
});

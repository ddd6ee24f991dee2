import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { squeezeSpaces } from "@/lib/text/words";
import { readSpec } from "../read-spec";
import { BOTH_SIDES, HEADLINE, pageOf, proposed, TESTIMONIAL, usesLedgerly } from "../testing";
import { sift, withoutRepeats } from "./sift";

const spec = usesLedgerly();
const page = await pageOf();

describe("step 3", () => {
  test.each([
    ["as it is", BOTH_SIDES, BOTH_SIDES, null],
    ["in quotation marks", `“${BOTH_SIDES}”`, BOTH_SIDES.slice(0, -1), null],
    ["in another case", "harbour clinic runs its payroll", "Harbour Clinic runs its payroll", null],
    [
      "with a sentence skipped",
      `${BOTH_SIDES} The change took a week.`,
      `${BOTH_SIDES} It has four sites. The change took a week.`,
      "joined",
    ],
    ["with an ellipsis", "Harbour Clinic ... Ledgerly.", BOTH_SIDES, "joined"],
    [
      "with an insertion",
      "Harbour Clinic [happily] runs its payroll",
      "Harbour Clinic runs its payroll",
      "joined",
    ],
    ["with its heading last", `${BOTH_SIDES} ${HEADLINE}`, `${HEADLINE} ${BOTH_SIDES}`, "joined"],
    [
      "of a heading and a logo",
      "Trusted by: Dune Freight",
      "Trusted by Cedar Schools Dune Freight",
      "joined",
    ],
    [
      "that skips a negation",
      "Alder Bank does use Ledgerly for payments.",
      "Alder Bank does not use Ledgerly for payments.",
      "joined",
    ],
  ])("a quote %s becomes the page's unbroken text", (_, written, text, repair) => {
    const { quote } = sift(spec, page, proposed("Harbour Clinic", written));
    expect(quote).toMatchObject({ text, repair });
    expect(squeezeSpaces(page.document.text.slice(...quote!.span))).toBe(text);
  });

  test("of pieces far apart, the one that names who is sought is kept", async () => {
    const far = await pageOf(
      `# ${HEADLINE}\n\n${"Filler goes here. ".repeat(60)}\n\n${TESTIMONIAL}`,
    );
    const { quote } = sift(spec, far, proposed("Birch Foods", `${HEADLINE} CFO at Birch Foods.`));
    expect(quote).toMatchObject({ text: "CFO at Birch Foods.", repair: "narrowed" });
  });

  test.each([
    ["Harbour Clinic adores every feature.", "quote-not-found"],
    ["", "quote-not-found"],
    ["[...]", "quote-not-found"],
    ["Harbour Clinic runs its billing on Ledgerly.", "quote-altered"],
    ["It has five sites. The change took a week.", "quote-altered"],
  ])("“%s” is rejected as %s", (written, code) => {
    const candidate = sift(spec, page, proposed("Harbour Clinic", written));
    expect(candidate).toMatchObject({ quote: null, reason: { code } });
    expect(candidate.nearest !== null).toBe(code === "quote-altered");
  });

  test("a copy of a whole page is too long", async () => {
    const text = `${BOTH_SIDES} ${"More words follow. ".repeat(100)}`.trim();
    const { reason } = sift(spec, await pageOf(text), proposed("Harbour Clinic", text));
    expect(reason?.code).toBe("quote-too-long");
  });

  test("a quote with a word that the page lacks never passes", () => {
    const words = squeezeSpaces(page.document.text).split(" ");
    const place = fc.nat(words.length - 1);
    const holds = fc.property(place, fc.nat(20), fc.nat(20), (start, length, at) => {
      const written = words
        .slice(start, start + length)
        .toSpliced(at, 0, "zebra")
        .join(" ");
      return sift(spec, page, proposed("Harbour Clinic", written)).quote === null;
    });
    fc.assert(holds, { seed: 6, numRuns: 200 });
  });
});

describe("step 5", () => {
  async function codeFor(name: string, around = `${name} uses Ledgerly.`): Promise<unknown> {
    return sift(spec, await pageOf(around), proposed(name, around)).reason?.code ?? null;
  }

  test.each([
    ...["hospitals", "Hospitals", "our customers", "a Boston bank", "Dutch clinics", "We"],
    ...["Healthcare Providers", "over 500 companies", "Leading Banks", "N/A", "the hospital"],
  ])("“%s” is no particular organisation", async (name) => {
    expect(await codeFor(name)).toBe("not-specific");
  });

  test.each([
    ...["adidas", "3M", "Morgan Stanley", "Mercy hospital", "Cedar Schools", "Our Lady Hospital"],
    ...["US Bank", "Dr Pepper Group", "東京病院", "General Electric", "A Better Bank"],
  ])("“%s” passes", async (name) => {
    expect(await codeFor(name)).toBeNull();
  });

  test.each([
    ["Ana Ruiz", "Ledgerly is quick, said Ana Ruiz, Finance Director.", "wrong-kind"],
    ["Ana Ruiz", "Dr. Ana Ruiz uses Ledgerly.", "wrong-kind"],
    ["Dr. Ana Ruiz", "Dr. Ana Ruiz uses Ledgerly.", "wrong-kind"],
    ["Blue Harbour", "Ledgerly is quick, said Ana Ruiz of Blue Harbour, Director.", null],
    ["Elm Motors", "Ledgerly is quick.", "name-not-found"],
    ["Elm Motors, Inc.", "Elm Motors uses Ledgerly.", null],
    ["Ledgerly Inc", "Ledgerly is quick.", "same-sides"],
  ])("%s in “%s” gives %s", async (name, around, code) => {
    expect(await codeFor(name, around)).toBe(code);
  });

  test("the kind is the spec's", () => {
    const people = usesLedgerly({ subject: { name: "", aliases: [], kind: "person" } });
    expect(sift(people, page, proposed("Ana Ruiz", TESTIMONIAL)).reason).toBeNull();
    expect(sift(people, page, proposed("Harbour Clinic", BOTH_SIDES)).reason?.code).toBe(
      "wrong-kind",
    );
  });

  test("another product or relation is not what was asked, and another spelling is", () => {
    const base = proposed("Harbour Clinic", BOTH_SIDES);
    expect(sift(spec, page, { ...base, object: "Tallyo" }).reason?.code).toBe("off-target");
    expect(sift(spec, page, { ...base, relation: "invests in" }).reason?.code).toBe("off-target");
    const respelt = sift(spec, page, { ...base, relation: "is using", object: "LEDGERLY Payroll" });
    expect(respelt).toMatchObject({ object: "Ledgerly", reason: null });
  });

  test("a symmetric relation may be proposed either way round", async () => {
    const text = "Ledgerly syncs with Tallyo.";
    const integrates = readSpec("relation: integrates with\nobject: Ledgerly");
    const candidate = sift(integrates, await pageOf(text), proposed("Ledgerly", text, "Tallyo"));
    expect(candidate).toMatchObject({ subject: "Tallyo", object: "Ledgerly", reason: null });
  });

  test("of two overlapping quotes for one pair, the one that names both sides goes on", () => {
    const quotes = ["Harbour Clinic runs its payroll", BOTH_SIDES];
    const sifted = quotes.map((quote) => sift(spec, page, proposed("Harbour Clinic", quote)));
    const codes = withoutRepeats(spec, page, sifted).map(({ reason }) => reason?.code);
    expect(codes).toEqual(["repeated", undefined]);
  });
});

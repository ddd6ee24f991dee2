import { describe, expect, test } from "vitest";
import type { ModelSettings } from "@/lib/models/settings";
import {
  confirms,
  DENIES,
  type RelationsData,
  type RelationsScript,
  relationsScript,
} from "@/tests/support/relations-model";
import { scriptedModel } from "@/tests/support/scripted-model";
import { statusOf, yesCount } from "./candidate";
import { findRelations } from "./find-relations";
import { funnelOf } from "./funnel";
import type { Page } from "./page";
import type { Spec } from "./spec";
import { BOTH_SIDES, HEADLINE, pageOf, proposed, TESTIMONIAL, usesLedgerly } from "./testing";

const stories = await pageOf();
const HARBOUR = proposed("Harbour Clinic", BOTH_SIDES);
const BIRCH = proposed("Birch Foods", TESTIMONIAL);
const NONSENSE = { text: "Hard to say." };

interface Setting {
  spec?: Partial<Spec>;
  pages?: Page[];
  settings?: Partial<ModelSettings>;
}

async function find(script: RelationsScript, { spec, pages = [stories], settings }: Setting = {}) {
  const scripted = await scriptedModel(relationsScript(script), { concurrency: 1, ...settings });
  const request = { spec: usesLedgerly(spec), pages };
  const result = await findRelations(request, scripted.startRun());
  const sent = scripted.requests.map(({ data }) => data as RelationsData);
  return { ...result, ...scripted, request, sent, first: result.candidates[0]! };
}

describe("step 2", () => {
  test("a page gets one call, and a clear quote five votes and no rereading", async () => {
    const { first, trail } = await find({ proposals: [HARBOUR] });
    const prompts = trail.map(({ prompt }) => prompt.name);
    expect(prompts).toEqual(["extract-relations", ...Array(5).fill("judge-relation")]);
    expect(first).toMatchObject({ reason: null, confidence: 1, quote: { text: BOTH_SIDES } });
  });

  test("strictness changes the instructions, and a person's words stay out of them", async () => {
    const spec = { strictness: "strict" as const, notCounted: ["a free trial"] };
    const { requests, sent } = await find({ proposals: [] }, { spec });
    expect(requests[0]!.messages[0]!.content).toContain("If in doubt, leave it out.");
    expect(requests[0]!.messages[0]!.content).not.toMatch(/free trial|Ledgerly/);
    expect(sent[0]).toMatchObject({ does_not_count: ["a free trial"] });
  });

  test("a page that the model cannot read is reported, and the others go on", async () => {
    const script = relationsScript({ proposals: [HARBOUR] });
    const scripted = await scriptedModel((request) =>
      (request.data as RelationsData).text === "Odd." ? NONSENSE : script(request),
    );
    const pages = [await pageOf("Odd.", "odd"), stories];
    const result = await findRelations({ spec: usesLedgerly(), pages }, scripted.startRun());
    expect(result.notices).toEqual([expect.stringMatching(/could not read “odd”.*not valid/)]);
    expect(result.candidates.map(statusOf)).toEqual(["accepted"]);
  });
});

describe("step 4", () => {
  test("its argument and sentence reach the judges", async () => {
    const { first, sent } = await find({ proposals: [BIRCH], referent: () => confirms(HEADLINE) });
    expect(sent[1]!.page).toBe(stories.document.text);
    expect(sent[2]).toMatchObject({ earlier_reading: { sentence: HEADLINE } });
    expect(first).toMatchObject({ reason: null, referent: { readWholePage: true } });
  });

  test.each([
    ["page-denies", "rejected", DENIES],
    ["sentence-not-found", "rejected", confirms("Birch Foods is a proud Ledgerly customer.")],
    ["page-unread", "review", NONSENSE],
  ])("%s is %s, and no vote is spent", async (code, status, turn) => {
    const { first, sent } = await find({ proposals: [BIRCH], referent: () => turn });
    expect([first.reason?.code, statusOf(first)]).toEqual([code, status]);
    expect(first.referent?.sentence ?? null).toBeNull();
    expect(sent.filter(({ questions }) => questions)).toEqual([]);
  });

  test("turned off, it leaves a quote with one side rejected", async () => {
    const { first, sent } = await find(
      { proposals: [BIRCH] },
      { spec: { resolveReferents: false } },
    );
    expect(first.reason).toEqual({
      code: "one-sided",
      message: "The quote does not name “Ledgerly”.",
    });
    expect(sent).toHaveLength(1);
  });

  test("a page beyond the model's context is read around the quote, and that is said", async () => {
    const long = await pageOf(`${"Filler goes here. ".repeat(400)}\n\n${TESTIMONIAL}`);
    const setting = { pages: [long], settings: { contextTokens: 2_048 } };
    const { first } = await find(
      { proposals: [BIRCH], referent: () => confirms(TESTIMONIAL) },
      setting,
    );
    expect(first).toMatchObject({ reason: null, referent: { readWholePage: false } });
  });

  test("the vendor's own pages have their own rule and criteria", async () => {
    const criteria: Spec["criteria"] = [
      { question: "Does {subject} use it?", pages: "all" },
      { question: "Is it more than a listing?", pages: "third-party" },
    ];
    const pages = [
      await pageOf(TESTIMONIAL, "own", "https://blog.ledgerly.example/a"),
      await pageOf(TESTIMONIAL, "other", "https://notledgerly.example/a"),
    ];
    const spec = { criteria, ownSites: ["www.ledgerly.example"] };
    const script = { proposals: [BIRCH], referent: () => confirms(TESTIMONIAL) };
    const { candidates, requests } = await find(script, { spec, pages });
    expect(candidates.map(({ tallies }) => tallies.map(({ question }) => question))).toEqual([
      ["Does Birch Foods use it?"],
      ["Does Birch Foods use it?", "Is it more than a listing?"],
    ]);
    expect(requests[2]!.messages[0]!.content).toContain("This is the vendor's own page.");
    expect(requests[8]!.messages[0]!.content).toContain("This is not the vendor's page");
  });
});

describe("steps 6 and 7", () => {
  const REFUSES = { text: "I will not say.", ending: "refused" } as const;
  /** One letter for each judge: yes, no, or a failed call. */
  const votes = (letters: string): RelationsScript => ({
    proposals: [HARBOUR],
    vote: (_, judge) => (letters[judge] === "-" ? REFUSES : letters[judge] === "y"),
  });

  test.each([
    ["yyyyn", {}, undefined, 0.8],
    ["yyynn", {}, "low-confidence", 0.6],
    ["yynnn", {}, "criterion-failed", 0.4],
    ["yynn-", {}, "low-confidence", 0.5],
    ["yyy--", {}, undefined, 1],
    ["yy---", {}, "too-few-votes", null],
    ["-----", {}, "too-few-votes", null],
    ["yyyyn", { passShare: 1 }, "criterion-failed", 0.8],
    ["yyynn", { reviewBelow: 0.6 }, undefined, 0.6],
    ["yyn", { votes: 3 }, "low-confidence", 2 / 3],
  ])("%s with %j gives %s", async (letters, spec, code, confidence) => {
    const { first } = await find(votes(letters), { spec });
    expect([first.reason?.code, first.confidence]).toEqual([code, confidence]);
  });

  test("the window sets what a judge sees, with the headings above it", async () => {
    const { sent } = await find({ proposals: [HARBOUR] }, { spec: { window: 0 } });
    expect(sent[1]).toMatchObject({ passage: BOTH_SIDES, headings: [HEADLINE] });
  });

  test("judges get the same words, and none sees another's answer", async () => {
    const { requests, trail } = await find(votes("yynnn"));
    const judged = requests.slice(1).map(({ body }) => JSON.stringify(body));
    expect(new Set(judged).size).toBe(1);
    expect(judged[0]).toContain('"temperature":0.7');
    expect(new Set(trail.slice(1).map(({ fingerprint }) => fingerprint)).size).toBe(5);
  });

  test("a run resumed after two votes keeps them apart, and asks for the other three", async () => {
    const scripted = await scriptedModel(relationsScript(votes("ynnny")), {
      concurrency: 1,
      maxCalls: 3,
    });
    const request = { spec: usesLedgerly(), pages: [stories] };
    await expect(findRelations(request, scripted.startRun())).rejects.toThrow(/budget of 3/);
    const resumed = scripted.startRun({ earlierCalls: [...scripted.trail] });
    const [tally] = (await findRelations(request, resumed)).candidates[0]!.tallies;
    expect(tally!.votes.map(({ yes }) => yes)).toEqual([true, false, false, false, true]);
    expect(resumed.usage).toMatchObject({ calls: 3, reused: 3 });
  });

  test("the same words on two pages keep their own panels when a run is replayed", async () => {
    const pages = [await pageOf(BOTH_SIDES, "a"), await pageOf(BOTH_SIDES, "b")];
    const { request, startRun, trail } = await find(votes("yyyyynnnnn"), { pages });
    const { candidates } = await findRelations(request, startRun({ earlierCalls: trail }));
    expect(candidates.map(({ tallies }) => yesCount(tallies[0]!))).toEqual([5, 0]);
  });
});

test("the funnel accounts for every candidate", async () => {
  const { candidates } = await find({
    proposals: [
      HARBOUR,
      BIRCH,
      { ...proposed("Elm Motors", "Elm Motors chose it."), on: HEADLINE },
      proposed("hospitals", "Many hospitals like Ledgerly."),
      proposed("Alder Bank", "Alder Bank does not use Ledgerly"),
    ],
    vote: (claim, judge) => claim.startsWith("Harbour") && judge < 3,
  });
  const steps = funnelOf(candidates).map((step) => [
    step.stage,
    step.entered,
    step.rejected,
    step.toPerson,
  ]);
  expect(steps).toEqual([
    ["quote", 5, 1, 0],
    ["form", 4, 1, 0],
    ["referent", 3, 1, 0],
    ["panel", 2, 1, 0],
    ["confidence", 1, 0, 1],
  ]);
});

test("initials join the name that a page gives them to", async () => {
  const [long, short] = ["Harbour General Hospital (HGH) uses Ledgerly.", "HGH likes Ledgerly."];
  const pages = [await pageOf(long, "a"), await pageOf(short, "b")];
  const proposals = [proposed("Harbour General Hospital", long), proposed("HGH", short)];
  const { candidates } = await find({ proposals }, { pages });
  expect(candidates.map(({ key }) => key)).toEqual(
    Array(2).fill("harbourgeneralhospital|ledgerly"),
  );
});

test("with neither a model nor candidates, or with no text, it says so", async () => {
  const spec = usesLedgerly();
  await expect(findRelations({ spec, pages: [stories] }, null)).rejects.toThrow(
    /needs a language model/,
  );
  await expect(findRelations({ spec, pages: [] }, null)).rejects.toThrow(/None of the pages/);
});

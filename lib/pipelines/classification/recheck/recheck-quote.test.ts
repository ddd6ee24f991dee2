import { expect, test } from "vitest";
import { readDocument } from "@/lib/documents/read-document";
import type { Span } from "@/lib/text/span";
import { scriptedModel, type Turn } from "@/tests/support/scripted-model";
import { type QuoteToRecheck, recheckWithModel } from "./recheck-quote";

const QUOTE = "Straw stops every weed.";
const FILLER = "Nothing much happened on this day. ".repeat(100);
const SOURCE = `# Myths\n\nFar away.\n\nSome believe this.\n\n${QUOTE}\n\nThey are wrong. ${FILLER}`;
const document = await readDocument("a.md", Buffer.from(SOURCE));
const start = document.text.indexOf(QUOTE);
const span: Span = [start, start + QUOTE.length];
const TO_RECHECK: QuoteToRecheck = { document, text: QUOTE, spans: [span], findings: ["No weeds"] };

function says(fair: string, supports: string, reason = "It reads so."): Turn {
  return { json: { reason, fair_in_context: fair, supports_findings: supports } };
}

test("the model sees the quote, its findings and the paragraphs round it, and nothing else", async () => {
  const { startRun, requests } = await scriptedModel([says("yes", "yes")]);

  await recheckWithModel(TO_RECHECK, startRun());

  expect(requests[0]!.data).toEqual({
    location: "Myths > paragraph 3",
    passage: expect.stringMatching(
      /^Some believe this\.\s+Straw.*\s+They are wrong\..{700,900}\.$/,
    ),
    quote: QUOTE,
    findings: ["No weeds"],
  });
});

test.each([
  ["yes", "yes", ["No weeds"], "confirmed"],
  ["no", "cannot_tell", ["No weeds"], "failed"],
  ["yes", "no", ["No weeds"], "failed"],
  ["yes", "Cannot tell", ["No weeds"], "cannotTell"],
  ["yes", "no", [], "confirmed"],
])(
  "fair: %s, supports: %s, with the findings %j, is %s",
  async (fair, supports, findings, verdict) => {
    const { startRun } = await scriptedModel([says(fair, supports)]);

    expect(await recheckWithModel({ ...TO_RECHECK, findings }, startRun())).toEqual({
      verdict,
      reason: "It reads so.",
    });
  },
);

test("a verdict that rests on an invented quote is left to a person", async () => {
  const { startRun } = await scriptedModel(() => says("yes", "yes", 'It adds "all agree".'));

  const { verdict, reason } = await recheckWithModel(TO_RECHECK, startRun());

  expect(verdict).toBe("cannotTell");
  expect(reason).not.toContain("all agree");
});

test.each<[Span[]]>([[[]], [[span, [3500, 3520]]]])(
  "a quote at %j cannot be shown in its context, so the model is not asked",
  async (spans) => {
    const { startRun, requests } = await scriptedModel([]);

    const { verdict } = await recheckWithModel({ ...TO_RECHECK, spans }, startRun());

    expect([verdict, requests]).toEqual(["cannotTell", []]);
  },
);

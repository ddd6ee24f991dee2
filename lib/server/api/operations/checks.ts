import { z } from "zod";
import { statusOfQuote } from "@/lib/checks/distillate/judge";
import { previewDraft, previewQuote } from "@/lib/features/batches/preview-draft";
import { searchAdmittedSources } from "@/lib/features/chapters/find-evidence";
import { UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { operation } from "../operation";
import { codePointsIn, sourceId, span, words } from "../shapes/common";
import { named } from "../shapes/named";
import {
  distillateCheck,
  presentCheck,
  presentDistillateCheck,
  presentVersion,
  quoteCheck,
  sourceVersion,
} from "../shapes/quotes";
import { versionOf } from "./sources";

const checkQuote = operation({
  name: "check_quote",
  method: "POST",
  path: "/checks/quote",
  permission: "read",
  effect: "none",
  summary: "Check a quote",
  description:
    "Whether these words are in the source, under the project’s rules. It gives the right locator, and for a near miss the source’s own words. Nothing is stored.",
  input: z.strictObject({
    source_id: sourceId,
    text: words(5000).describe("Without quotation marks around it. `[...]` marks words left out."),
    locator: words(1000).optional().describe("Such as `p. 12`. Leave it out to be told it."),
  }),
  output: named("QuoteTrial", z.object({ source: sourceVersion, check: quoteCheck })),
  async run(call, { source_id, text, locator }) {
    const version = await versionOf(call, source_id);
    const { readingId } = version;
    const result = await call.use(previewQuote, { readingId, text, locator });
    const judged =
      locator === undefined ? { ...result.locator, status: "ok" as const } : result.locator;
    const status = statusOfQuote({ result: { ...result, locator: judged } });
    const check = presentCheck({ status, result }, await codePointsIn(readingId));
    return { source: presentVersion(version), check };
  },
});

const checkDistillate = operation({
  name: "check_distillate",
  method: "POST",
  path: "/checks/distillate",
  permission: "read",
  effect: "none",
  summary: "Check a distillate",
  description:
    "Runs an upload’s checks on a draft: its sections, and each quote against the source that its front matter names. Nothing is stored.",
  input: z.strictObject({ text: words(UPLOAD_LIMITS.distillateBytes).describe("Markdown.") }),
  output: named(
    "DistillateTrial",
    z.object({
      source: sourceVersion
        .nullable()
        .describe("Null if the project has no such source, and then no quote is checked."),
      check: distillateCheck,
    }),
  ),
  async run({ use }, { text }) {
    const { version, ...checked } = await use(previewDraft, { text });
    return {
      source: version && presentVersion(version),
      check: presentDistillateCheck(checked, await codePointsIn(version?.readingId)),
    };
  },
});

const passage = named(
  "Passage",
  z.object({ source_id: sourceId, text: z.string(), span, locator: z.string() }),
);

const findEvidence = operation({
  name: "find_evidence",
  method: "POST",
  path: "/checks/evidence",
  permission: "read",
  effect: "none",
  summary: "Find evidence for a claim",
  description:
    "The sentences of the admitted sources that come closest to a claim, best first. They are found by their words, so read each: it may contradict the claim. Nothing is stored.",
  input: z.strictObject({ claim: words(2000).describe("A sentence, or a few words to look for.") }),
  output: named("Evidence", z.object({ passages: z.array(passage) })),
  async run({ use }, { claim }) {
    const found = await use(searchAdmittedSources, { query: claim });
    const passages = found.map(async ({ source, text, span, location }) => {
      const toCodePoints = await codePointsIn(source.readingId);
      return { source_id: source.label, text, span: toCodePoints(span), locator: location };
    });
    return { passages: await Promise.all(passages) };
  },
});

export const CHECKS = [checkQuote, checkDistillate, findEvidence];

import { z } from "zod";
import { requirePassageLength } from "@/lib/features/chapters/flags/excerpt";
import { projectUseCase } from "@/lib/features/projects/use-case";
import { loadDocument, workOnReading } from "@/lib/features/sources/readings";
import { aboutTask } from "@/lib/features/tasks/decide";
import type { Speaker } from "@/lib/formats/speakers/read-speakers";
import { NOBODY, type AttributedClaim, type Attribution } from "@/lib/pipelines/attribution/claim";
import { speakersCalled } from "@/lib/pipelines/attribution/speakers";
import { Refusal } from "@/lib/platform/refusal";
import { FOR_REVIEWER } from "@/lib/platform/workers/run-in-worker";
import { itemAt } from "@/lib/text/item-at";
import { answerFinding, SELECT_THE_WORDS } from "../findings/decide-finding";
import { findingCard } from "../findings/finding-card";
import { NO_SPEAKER, TYPE_WORDS, type AttributionBody } from "./attribution-finding";
import { withQuoteChecks } from "./check-claims";
import { attributionRun } from "./get-attribution";

const offset = z.number().int().min(0);
const name = z.string().trim().max(200);

const correction = aboutTask.extend({
  /** Empty when the source names nobody. */
  speaker: name,
  role: name.default(""),
  /** Words chosen in the source, in place of the claim's own. */
  words: z
    .object({ span: z.tuple([offset, offset]), type: z.enum(["direct_quote", "paraphrase"]) })
    .optional(),
});

type Correction = z.output<typeof correction>;

function attributionFrom(
  { speaker, role }: Correction,
  listed: Speaker[],
  before: AttributedClaim | null,
): Attribution {
  if (speaker === "") return NOBODY;
  const matches = speakersCalled(listed, speaker);
  const known = matches.length === 1 ? matches[0] : undefined;
  const isSame = before?.speaker === speaker;
  return {
    speaker: known?.name ?? speaker,
    speakerId: known?.id ?? null,
    role: role || (known?.role ?? null),
    // A person's reading of the context is no explicit word of the source's.
    confidence: isSame && before.confidence === "explicit" ? "explicit" : "implied",
    evidence: isSame ? before.evidence : null,
    doubt: null,
  };
}

async function claimAt(
  readingId: string,
  { span, type }: NonNullable<Correction["words"]>,
  attribution: Attribution,
): Promise<AttributedClaim> {
  const { text } = await loadDocument(readingId);
  requirePassageLength(span[1] <= text.length ? text.slice(...span) : "");
  const quoted = type === "direct_quote" ? [span] : [];
  const draft = { ...attribution, type, spans: [span], quoted, reportedBy: null };
  return workOnReading(FOR_REVIEWER, readingId, "restate", draft);
}

/** Accepts a claim under another speaker, or with other words of the source. */
export const correctAttribution = projectUseCase({
  permission: "reviewFinding",
  input: correction,
  async run(context, given) {
    const { runId, finding } = await findingCard<AttributionBody>(
      context,
      given.taskId,
      "attribution",
    );
    const { source, record, setting } = await attributionRun(context.db, context.projectId, runId);
    const before = "claim" in finding.body ? finding.body.claim : null;
    const attribution = attributionFrom(given, setting.speakers, before);
    const worded = given.words ? await claimAt(source.readingId, given.words, attribution) : before;
    if (!worded) throw new Refusal("invalid", SELECT_THE_WORDS);

    const claim = { ...worded, ...attribution, id: finding.label, review: [] };
    const corrected = itemAt(await withQuoteChecks(FOR_REVIEWER, record, [claim]), 0);
    const note = `Corrected: ${TYPE_WORDS[claim.type].toLowerCase()}, ${claim.speaker ?? NO_SPEAKER.toLowerCase()}`;
    return answerFinding(context, { ...given, verdict: "accepted", note, detail: { corrected } });
  },
});

import { NOBODY } from "@/lib/pipelines/attribution/claim";
import type { Draft } from "@/lib/pipelines/attribution/complete-claims";
import {
  directContent,
  mixedContent,
  paraphraseContent,
} from "@/lib/pipelines/attribution/verify/check-content";
import { confirmSpeaker, knownSpeaker } from "@/lib/pipelines/attribution/verify/check-speaker";
import { type Fault, isFault } from "@/lib/pipelines/attribution/verify/fault";
import type { Proposal } from "@/lib/pipelines/attribution/verify/proposal";
import type { Scope } from "@/lib/pipelines/attribution/verify/scope";

export type Verdict = { draft: Draft } | { faults: Fault[] };

const NO_TYPE: Fault = {
  code: "no-type",
  message: 'quotation_type must be "direct_quote", "paraphrase" or "mixed".',
};
const CONTENTS = {
  direct_quote: directContent,
  paraphrase: paraphraseContent,
  mixed: mixedContent,
};

/** The method's four validations: the type, a quote's words, a paraphrase's words and the speaker. */
export function verifyProposal(scope: Scope, proposal: Proposal): Verdict {
  const known = knownSpeaker(scope, proposal.speaker);
  const content = proposal.type
    ? CONTENTS[proposal.type](scope, proposal, isFault(known) ? NOBODY : known)
    : [NO_TYPE];
  if (Array.isArray(content) || isFault(known)) {
    return {
      faults: [...(Array.isArray(content) ? content : []), ...(isFault(known) ? [known] : [])],
    };
  }
  const { voices, ...anchored } = content;
  const attribution = confirmSpeaker(known, voices, proposal);
  if (isFault(attribution)) return { faults: [attribution] };
  const teller = voices.find(({ isTurn }) => isTurn)?.attribution.speaker ?? null;
  const reportedBy = attribution.speaker !== null && teller !== attribution.speaker ? teller : null;
  return { draft: { ...anchored, ...attribution, reportedBy } };
}

import type { Proposal } from "@/lib/pipelines/relations/candidate";
import type { ScriptedRequest, Turn } from "./scripted-server";

/** What the three prompts send, as far as a script needs it. */
export interface RelationsData {
  text?: string;
  page?: string;
  passage?: string;
  claim?: string;
  questions?: Record<string, string>;
}

export interface RelationsScript {
  /** Each is proposed by the page that holds `on`, or else its quote. */
  proposals: (Proposal & { on?: string })[];
  referent?: (claim: string) => Turn;
  /** `judge` counts a claim's calls from 0. A boolean answers the first question, with yes to the rest. */
  vote?: (claim: string, judge: number) => boolean | Turn;
}

export function confirms(sentence: string): Turn {
  return { json: { argument: "The headline names the product.", verdict: "YES", sentence } };
}

export const DENIES: Turn = {
  json: { argument: "Nothing ties them.", verdict: "no", sentence: "" },
};

/** Plays the extractor, the reader of the whole page and the judges. */
export function relationsScript(script: RelationsScript): (request: ScriptedRequest) => Turn {
  const { proposals, referent = () => DENIES, vote = () => true } = script;
  const judges = new Map<string, number>();
  return (request) => {
    const { text, claim = "", questions } = request.data as RelationsData;
    if (text !== undefined) {
      const relationships = proposals
        .filter(({ on, quote }) => text.includes(on ?? quote))
        .map(({ evidenceType, ...said }) => ({ ...said, evidence_type: evidenceType }));
      return { json: { relationships } };
    }
    if (questions === undefined) return referent(claim);

    const judge = judges.get(claim) ?? 0;
    judges.set(claim, judge + 1);
    const said = vote(claim, judge);
    if (typeof said !== "boolean") return said;
    const answers = Object.keys(questions).map((key, at) => {
      const isYes = said || at > 0;
      const reason = isYes ? "The passage says so." : "The passage only hints at it.";
      return [key, { reason, answer: isYes ? "yes" : "no" }];
    });
    return { json: Object.fromEntries(answers) };
  };
}

// For an expert who works in a spreadsheet or another tool. Nothing is stored until a person has
// seen each verdict beside its claim, since ids from another list may name other claims.
import { z } from "zod";
import { id, projectUseCase } from "@/lib/features/projects/use-case";
import type { ListedVerdict } from "@/lib/formats/review/read-verdicts";
import { Refusal } from "@/lib/platform/refusal";
import { FOR_REVIEWER, runInWorker } from "@/lib/platform/workers/run-in-worker";
import { InputError } from "@/lib/text/input-error";
import { findChapter } from "../chapter";
import { judgementFingerprint } from "../checking/plan-layer-2";
import { isRejected, isSameWording, wordingOf } from "../claim";
import { verdictOn, WITH_HISTORY, type ClaimWithHistory, type ExpertVerdict } from "./verdict";

export const MOST_VERDICTS = 1000;
/** In base 64, so about 6 MB of file. */
const LONGEST_FILE = 8_000_000;

export interface PreviewedVerdict extends ListedVerdict {
  claim: { id: string; fingerprint: string; text: string; current: ExpertVerdict | null } | null;
  /** `same`: the file gives the claim's words, and they agree. `unknown`: it gives only an id. */
  match: "same" | "different" | "unknown";
}

function obstacleTo(listed: ListedVerdict, title: string, claim?: ClaimWithHistory): string | null {
  if (listed.chapter !== "" && !isSameWording(listed.chapter, title)) {
    return `It is for another chapter, “${listed.chapter}”.`;
  }
  if (!claim) return `This chapter has no claim ${listed.claimId}.`;
  if (isRejected(claim)) return "The claim has been rejected since.";
  const current = verdictOn(claim);
  const isKnown =
    current?.status === listed.status &&
    isSameWording(current.reason, listed.reason) &&
    isSameWording(current.suggestion, listed.suggestion);
  return isKnown ? "The claim has this verdict already." : null;
}

function preview(listed: ListedVerdict, title: string, claim?: ClaimWithHistory): PreviewedVerdict {
  const problem = listed.problem ?? obstacleTo(listed, title, claim);
  if (!claim) return { ...listed, problem, claim: null, match: "unknown" };
  const text = wordingOf(claim);
  const givenMatch = isSameWording(listed.claimText, text) ? "same" : "different";
  return {
    ...listed,
    problem,
    claim: {
      id: claim.id,
      fingerprint: judgementFingerprint(claim),
      text,
      current: verdictOn(claim),
    },
    match: listed.claimText === "" ? "unknown" : givenMatch,
  };
}

async function readFileOfVerdicts(fileName: string, base64: string): Promise<ListedVerdict[]> {
  try {
    return await runInWorker(FOR_REVIEWER, "readVerdicts", fileName, Buffer.from(base64, "base64"));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Refusal("invalid", `${fileName}: ${error.message}`);
  }
}

export const previewVerdicts = projectUseCase({
  permission: "importVerdicts",
  input: z.object({
    chapterId: id,
    fileName: z.string().min(1).max(255),
    base64: z.string().max(LONGEST_FILE, "A file of verdicts may be 6 MB at most."),
  }),
  async run({ db, projectId }, { chapterId, fileName, base64 }): Promise<PreviewedVerdict[]> {
    const { title } = await findChapter(db, projectId, chapterId);
    const listed = await readFileOfVerdicts(fileName, base64);
    if (listed.length === 0) {
      throw new Refusal("invalid", `No row of ${fileName} has a status. Fill some in and save it.`);
    }
    if (listed.length > MOST_VERDICTS) {
      throw new Refusal("too-large", "A file may hold 1,000 verdicts at most. Split it in two.");
    }
    const claims = await db.claim.findMany({
      where: { chapterId, droppedAt: null },
      include: WITH_HISTORY,
    });
    const byLabel = new Map(claims.map((claim) => [claim.label.toLowerCase(), claim]));
    return listed.map((each) => preview(each, title, byLabel.get(each.claimId.toLowerCase())));
  },
});

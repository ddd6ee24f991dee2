// The browser imports this file too.
import type { Candidate, Status } from "@/lib/pipelines/relations/candidate";
import type { Spec } from "@/lib/pipelines/relations/spec";
import type { Finding, FindingStatus } from "../findings/finding";

export interface RelationBody {
  /** A correction changes its names or its quote. Its reason and votes stay on the record. */
  candidate: Candidate;
  address: string | null;
  /** When the page was fetched or uploaded. */
  time: string;
  isCorrected: boolean;
}

export type RelationFinding = Finding<RelationBody>;

/** What a run keeps beside its findings. */
export interface RelationsRun {
  spec: Spec;
  pagesRead: number;
  /** The name of the outside extractor's file, if there was one. */
  candidatesFile: string | null;
  /** Rejections that leave a person nothing to look at: repeats, and those on no page. */
  setAside: Candidate[];
  notices: string[];
}

export const STATUS_OF: Record<FindingStatus, Status> = {
  accepted: "accepted",
  waiting: "review",
  dropped: "rejected",
};

export const STATUS_WORDS: Record<Status, string> = {
  accepted: "Accepted",
  review: "To review",
  rejected: "Rejected",
};

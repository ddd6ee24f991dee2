import type { MemberWrite } from "./write";

/** What became of one uploaded file. */
export interface Arrival {
  outcome: "added" | "newVersion" | "unchanged" | "needsConsent";
  message: string;
  /** The version of a source, the distillate or the chapter. */
  targetId: string;
}

/** Called in the transaction that stores the file, so that a job which resumes reports truly. */
export type ReportArrival = (write: MemberWrite, arrival: Arrival) => Promise<void>;

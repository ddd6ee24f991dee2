import type { Speaker } from "@/lib/formats/speakers/read-speakers";

export interface Publication {
  name?: string;
  date?: string;
  /** Such as "press release" or "hearing transcript". */
  type?: string;
}

/** What a person tells us about a source before it is attributed. */
export interface Setting {
  speakers: Speaker[];
  publication: Publication;
  /** When it is high, a person sees every claim. */
  risk: "normal" | "high";
}

export const NO_SETTING: Setting = { speakers: [], publication: {}, risk: "normal" };

import type { PageFile } from "./page-file";

export type StepKind = "page" | "sitemap" | "search" | "note";

/** One thing that a collection sets out to do. It does each once. */
export interface Intent {
  kind: StepKind;
  /** The address, the query, or what a note is about. */
  target: string;
  /** Why it was done, for the log. */
  reason: string;
}

/** An address that a step found. */
export interface Lead {
  address: string;
  title?: string;
  snippet?: string;
  isSitemap?: boolean;
}

export interface Ending {
  outcome: "done" | "skipped" | "failed";
  message: string;
  /** Where a page was, after any redirects. */
  address: string | null;
  leads: Lead[];
}

export interface Arrived extends PageFile {
  url: URL;
  fetchedAt: Date;
}

/**
 * The log of a collection, and its memory. A collection that runs again goes through the same steps
 * in the same order, taking the endings that are recorded, and so picks up where it stopped.
 */
export interface Journal {
  recall: (intent: Intent) => Promise<Ending | null>;
  record: (intent: Intent, ending: Ending) => Promise<void>;
  /** Stores a page and records its step. Throws an InputError if the page cannot be read. */
  keep: (intent: Intent, ending: Ending, page: Arrived) => Promise<void>;
}

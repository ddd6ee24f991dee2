import type { ProjectContext } from "@/lib/features/projects/use-case";
import type { MemberWrite } from "@/lib/features/projects/write";
import type { ModelRun, Progress } from "@/lib/models/run";
import type { RunOutcome } from "./run";

/** A run under way. It reads and writes as the member who started it. */
export interface ActiveRun extends ProjectContext {
  id: string;
  input: unknown;
  /** Already tied to the run's trail, progress and cancelling. Null if it was started without one. */
  model: ModelRun | null;
  signal: AbortSignal;
  report: (progress: Progress) => void;
  /** Stores the run's work and marks it done in one write, which a cancelled run never gets. */
  finish: (store: (write: MemberWrite) => Promise<RunOutcome>) => Promise<void>;
}

/**
 * Starts from the top on each resume, and the trail answers what was asked before. An InputError or
 * a Refusal stops the run with its message.
 */
export type RunHandler = (run: ActiveRun) => Promise<void>;

import type { ChapterRules } from "@/lib/checks/chapter/rules";
import type { Rules } from "@/lib/checks/rules";
import type { TaskKind, Verdict, VersionOrigin } from "@/lib/platform/generated/enums";

interface SourceVersionFacts {
  source: string;
  version: number;
  sha256: string;
}

interface TaskFacts {
  taskId: string;
  kind: TaskKind;
  /** In words, such as "quote 5 of SRC-003". */
  subject: string;
}

interface RunFacts {
  runId: string;
  /** In words, such as "Evidence set 4". */
  run: string;
}

interface Signed {
  chapter: string;
  note: string;
  /** The hashes of the text, the claims, the sources and, for a sign-off, the outcomes. */
  covers: object;
}

/** Every type of event, with its payload. Payloads name things in words, so the log reads alone. */
export interface EventPayloads {
  "project.created": { name: string; rules: Rules };
  "project.archived": Record<string, never>;
  "project.restored": Record<string, never>;
  "project.imported": Record<string, never>;
  "project.renamed": { from: string; to: string };
  "project.rules-changed": { from: Rules; to: Rules };
  "project.chapter-rules-changed": { from: ChapterRules; to: ChapterRules };
  "project.risk-changed": { isHighRisk: boolean };
  "project.seed-claims-changed": { seedClaims: string[] };

  "member.invited": { label: string; roles: string[] };
  "member.invitation-revoked": { label: string };
  "member.joined": { name: string; roles: string[] };
  "member.roles-changed": { name: string; from: string[]; to: string[] };
  "member.removed": { name: string };
  "token.issued": { name: string; role: string };
  "token.revoked": { name: string };

  "upload.received": { uploadId: string; name: string; files: number };
  "upload.cancelled": { uploadId: string; name: string };
  "upload.file-corrected": { uploadId: string; path: string; from: string | null; to: string };
  "upload.file-taken-back": { uploadId: string; path: string; effect: string };
  "upload.overwrite-agreed": { uploadId: string; path: string };
  "upload.overwrite-declined": { uploadId: string; path: string };

  "source.version-added": SourceVersionFacts & {
    fileName: string;
    flags: number;
    address?: string;
  };
  "source.reading-attached": SourceVersionFacts & {
    fileName: string;
    flags: number;
    readingSha256: string;
  };
  "source.admitted": SourceVersionFacts;
  "source.withdrawn": SourceVersionFacts & { reason: string };
  "source.purged": {
    source: string;
    reason: string;
    versions: { version: number; sha256: string; readingSha256: string }[];
  };
  "source.metadata-edited": {
    source: string;
    changed: { name: string; from: string; to: string }[];
  };
  "source.tier-set": { source: string; from: number | null; to: number | null; rationale: string };

  "distillate.version-added": SourceVersionFacts & {
    distillateId: string;
    origin: VersionOrigin;
    /** The model that drafted it, if one did. */
    model?: string;
    summary: string;
  };
  "distillate.checked": { source: string; quotes: number; failures: number; isWaiting: boolean };

  "batch.created": { number: number; name: string; seedHash: string };
  "batch.renamed": { from: string; to: string };
  "batch.source-included": { batch: string; source: string };
  "batch.source-left-out": { batch: string; source: string };
  "batch.samples-drawn": {
    seedHash: string;
    spotCheck: string[];
    recheck: string[];
    /** These three let anyone repeat the draw: the rounds so far, less the quotes that had left. */
    rounds: number;
    absent: string[];
    rules: Pick<Rules, "spotChecks" | "recheckPercent">;
  };
  "batch.recheck-widened": {
    from: number;
    to: number;
    confidence: number;
    toleratedPercent: number;
  };
  "batch.sent-back": { batch: string; note: string };
  "batch.approved": { batch: string; approvalId: string; recordHash: string; seed: string };

  "chapter.version-added": { chapter: string; part: string; version: number; sha256: string };
  "chapter.checked": { chapter: string; claims: number; gaps: number };
  "chapter.citations-reviewed": { chapter: string };
  "chapter.suggestions-added": { chapter: string; model: string; claims: string[] };
  "chapter.expert-assigned": { chapter: string; expert: string | null };
  "chapter.verdicts-imported": {
    chapter: string;
    fileName: string;
    expert: string;
    verdicts: number;
  };
  "chapter.layer-1-closed": Signed;
  "chapter.signed-off": Signed & {
    recordHash: string;
    points: string[];
    leftInDoubt: { claim: string; status: string }[];
  };

  "claim.added": { claim: string; text: string; cites: string[]; proposedBy?: string };
  "claim.edited": { claim: string; changed: { name: string; from: string; to: string }[] };
  "claim.placed": { claim: string; passage: string };
  "claim.evidence-attached": RunFacts & { claim: string; quotes: string[] };
  "claim.dropped": { claim: string; reason: string };
  "claim.restored": { claim: string };

  "template.saved": { name: string; spec: string };
  "template.removed": { name: string };

  "run.started": RunFacts & { model: string | null };
  "run.cancelled": RunFacts;
  "run.resumed": RunFacts & { model: string | null };
  "run.finished": RunFacts & { summary: string; calls: number };
  "run.reordered": RunFacts & { order: string[] };

  // One type for every verdict, because the type stays visible while a payload is withheld.
  "task.decided": TaskFacts & {
    decisionId: string;
    verdict: Verdict;
    note: string;
    detail: object;
    fingerprint: string;
    isRuling: boolean;
    undoesId: string | null;
  };
  "task.assigned": TaskFacts & { assignee: string | null };
  "task.commented": { subject: string; text: string };
}

export type EventType = keyof EventPayloads;

export type Event = {
  [Type in EventType]: { type: Type; payload: EventPayloads[Type] };
}[EventType];

export type NewEvent = Event & {
  /** The batch or chapter whose activity it belongs to. */
  scopeId?: string | null;
  /** The source, distillate, quote or claim that it is about. */
  subjectId?: string | null;
};

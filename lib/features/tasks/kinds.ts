import { may, type Permission, type Role } from "@/lib/features/projects/permissions";
import type { TaskKind } from "@/lib/platform/generated/enums";

interface KindOfTask {
  permission: Permission;
  /** Its group's heading in a queue. */
  heading: string;
  /** One of them, and several, as work to do. */
  work: [one: string, several: string];
}

/** In the order that a queue shows them. */
export const TASK_KINDS: Record<TaskKind, KindOfTask> = {
  repair: {
    permission: "repair",
    heading: "To repair",
    work: ["quote to repair", "quotes to repair"],
  },
  structure: {
    permission: "repair",
    heading: "Incomplete distillates",
    work: ["distillate to complete", "distillates to complete"],
  },
  locator: {
    permission: "repair",
    heading: "Locators to fix",
    work: ["locator to fix", "locators to fix"],
  },
  warning: {
    permission: "repair",
    heading: "Passed with a warning",
    work: ["warning to read", "warnings to read"],
  },
  spotCheck: {
    permission: "spotCheck",
    heading: "Spot-check",
    work: ["spot-check", "spot-checks"],
  },
  recheck: { permission: "recheck", heading: "Recheck", work: ["recheck", "rechecks"] },
  removal: {
    permission: "removeQuote",
    heading: "To remove",
    work: ["removal to decide", "removals to decide"],
  },
  gap: {
    permission: "labelFlag",
    heading: "Citation gaps",
    work: ["citation gap", "citation gaps"],
  },
  support: {
    permission: "labelFlag",
    heading: "Weak support",
    work: ["weakly supported claim", "weakly supported claims"],
  },
  flag: {
    permission: "labelFlag",
    heading: "Flagged by a person",
    work: ["flagged claim", "flagged claims"],
  },
  question: {
    permission: "correctClaim",
    heading: "The expert’s questions",
    work: ["question to answer", "questions to answer"],
  },
  suggestion: {
    permission: "correctClaim",
    heading: "The expert’s suggestions",
    work: ["suggestion to apply", "suggestions to apply"],
  },
  manualPass: {
    permission: "signManualPass",
    heading: "Manual pass",
    work: ["category to read and sign", "categories to read and sign"],
  },
  judgement: {
    permission: "judge",
    heading: "In Layer 2",
    work: ["claim to judge", "claims to judge"],
  },
  screening: {
    permission: "screen",
    heading: "Screening",
    work: ["screening flag to decide", "screening flags to decide"],
  },
  evidence: {
    permission: "reviewFinding",
    heading: "Evidence",
    work: ["quote to keep or drop", "quotes to keep or drop"],
  },
  attribution: {
    permission: "reviewFinding",
    heading: "Who said what",
    work: ["attribution to review", "attributions to review"],
  },
  relation: {
    permission: "reviewFinding",
    heading: "Relationships",
    work: ["relationship to review", "relationships to review"],
  },
};

export const KIND_ORDER = Object.keys(TASK_KINDS) as TaskKind[];

export function kindsFor(member: { roles: readonly Role[] }): TaskKind[] {
  return KIND_ORDER.filter((kind) => may(member, TASK_KINDS[kind].permission));
}

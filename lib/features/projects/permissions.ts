// The one table behind both the buttons and the server. The browser imports it too.

const VIEWER = ["read", "export"] as const;
const REVIEWER = [
  ...VIEWER,
  "upload",
  "repair",
  "proposeRemoval",
  "spotCheck",
  "recheck",
  "flagClaim",
  "screen",
  "comment",
  "startRun",
  "reviewFinding",
] as const;
const WORK_ON_FLAGS = ["labelFlag", "handOff", "importVerdicts"] as const;
const EXPERT = [...REVIEWER, ...WORK_ON_FLAGS, "judge", "signOff"] as const;
const LEAD = [
  ...REVIEWER,
  ...WORK_ON_FLAGS,
  "addCitation",
  "dismissFlag",
  "correctClaim",
  "editClaims",
  "signManualPass",
  "closeLayer1",
] as const;
const COORDINATOR = [
  ...LEAD,
  "admit",
  "describeSource",
  "assign",
  "removeQuote",
  "waive",
  "settle",
  "approve",
  "setRules",
  "manageMembers",
  "manageProject",
] as const;
// No spot-checks: even where rechecks are delegated, a person reads some of every batch.
const AGENT = [...VIEWER, "upload", "recheck", "startRun"] as const;

/** From the narrowest to the widest. */
const GRANTS = {
  viewer: VIEWER,
  agent: AGENT,
  reviewer: REVIEWER,
  expert: EXPERT,
  lead: LEAD,
  coordinator: COORDINATOR,
};

export type Role = keyof typeof GRANTS;
export type Permission = (typeof GRANTS)[Role][number];

/** The agent's role belongs to tokens and is never given to a person. */
export const MEMBER_ROLES = ["viewer", "reviewer", "lead", "expert", "coordinator"] as const;

export const ROLE_NAMES: Record<Role, string> = {
  viewer: "Viewer",
  agent: "Agent",
  reviewer: "Reviewer",
  expert: "Subject-matter expert",
  lead: "Content quality lead",
  coordinator: "Coordinator",
};

/** The widest of these roles that allows it: the one that the audit log names. */
export function roleAllowing(roles: readonly Role[], permission: Permission): Role | undefined {
  const widestFirst = (Object.keys(GRANTS) as Role[]).reverse();
  return widestFirst.find((role) => {
    const granted: readonly Permission[] = GRANTS[role];
    return roles.includes(role) && granted.includes(permission);
  });
}

export function may(member: { roles: readonly Role[] }, permission: Permission): boolean {
  return roleAllowing(member.roles, permission) !== undefined;
}

/** Who may see an archived project must stay in its coordinators' hands. */
export function isAllowedWhileArchived(permission: Permission): boolean {
  return ["read", "export", "manageMembers", "manageProject"].includes(permission);
}

/** The narrowest role that allows it, for telling someone whom to ask. */
export function roleNeededFor(permission: Permission): Role {
  return MEMBER_ROLES.find((role) => may({ roles: [role] }, permission)) ?? "coordinator";
}

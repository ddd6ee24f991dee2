// The browser imports this too.

import { MEMBER_ROLES, ROLE_NAMES, type Role } from "./permissions";

export type MemberRole = (typeof MEMBER_ROLES)[number];

export const ROLE_MEANINGS: Record<MemberRole, string> = {
  viewer: "Reads and exports.",
  reviewer:
    "Uploads, repairs quotes, spot-checks, rechecks, screens sources, flags claims and comments.",
  lead: "Reviews, and also decides flags, corrects claims, adds citations, signs the manual pass and closes Layer\u00a01.",
  expert:
    "Reviews, and also labels flags, hands claims to Layer\u00a02, judges them there and signs chapters off.",
  coordinator:
    "Does all that a lead does, and also admits sources, edits their details and tiers, assigns work, removes quotes, waives, approves batches, sets the rules and manages members.",
};

/** Widest first, since a narrow screen may cut the end off. */
export function rolesInWords(roles: readonly Role[]): string {
  const held = MEMBER_ROLES.filter((role) => roles.includes(role)).reverse();
  return held.map((role) => ROLE_NAMES[role]).join(", ");
}

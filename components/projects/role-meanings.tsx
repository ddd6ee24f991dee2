import type { ReactNode } from "react";
import { MEMBER_ROLES, ROLE_NAMES, type Role } from "@/lib/features/projects/permissions";
import { ROLE_MEANINGS } from "@/lib/features/projects/role-words";

export function RoleMeanings({ roles }: { roles: readonly Role[] }): ReactNode {
  return (
    <dl className="space-y-2.5">
      {MEMBER_ROLES.filter((role) => roles.includes(role)).map((role) => (
        <div key={role}>
          <dt className="font-medium">{ROLE_NAMES[role]}</dt>
          <dd className="text-muted text-xs">{ROLE_MEANINGS[role]}</dd>
        </div>
      ))}
    </dl>
  );
}

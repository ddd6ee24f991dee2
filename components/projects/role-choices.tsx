import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/field";
import type { FormValues } from "@/components/ui/form";
import { MEMBER_ROLES, ROLE_NAMES, type Role } from "@/lib/features/projects/permissions";
import { ROLE_MEANINGS, type MemberRole } from "@/lib/features/projects/role-words";

export function RoleChoices({ initial }: { initial: readonly Role[] }): ReactNode {
  return (
    <fieldset>
      <legend className="mb-1 font-medium">
        Roles <span className="text-muted font-normal">(one or several)</span>
      </legend>
      {MEMBER_ROLES.map((role) => (
        <Checkbox
          key={role}
          name="roles"
          value={role}
          label={ROLE_NAMES[role]}
          hint={ROLE_MEANINGS[role]}
          defaultChecked={initial.includes(role)}
        />
      ))}
    </fieldset>
  );
}

export function rolesFrom({ ticked }: FormValues): MemberRole[] {
  return MEMBER_ROLES.filter((role) => ticked("roles").includes(role));
}

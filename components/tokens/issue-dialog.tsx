"use client";

import { useEffect, useRef, useState, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { ROLE_NAMES } from "@/lib/features/projects/permissions";
import { TOKEN_ROLE_MEANINGS, TOKEN_ROLES } from "@/lib/features/projects/tokens/roles";
import { API_PATHS } from "@/lib/server/api/paths";

/** Rendered only after a click, so the browser's own address is there to be read. */
function IssuedSecret({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  const { origin } = window.location;
  const field = useRef<HTMLInputElement>(null);
  // The button that had the focus has just gone.
  useEffect(() => field.current?.focus(), []);

  return (
    <div className="space-y-3">
      <TextField
        ref={field}
        label="The token"
        hint="Copy it now: it is not shown again. Whoever has it can use it, so keep it like a password."
        className="font-mono text-xs"
        value={secret}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <CopyButton text={secret} label="Copy the token" />
      <dl className="[&_dt]:text-muted space-y-2 text-xs [&_dd]:font-mono [&_dd]:break-all">
        <div>
          <dt>An agent connects over MCP to</dt>
          <dd>{origin + API_PATHS.mcp}</dd>
        </div>
        <div>
          <dt>A script calls</dt>
          <dd>{origin + API_PATHS.rest}</dd>
        </div>
      </dl>
      <div className="flex justify-end">
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </div>
  );
}

export function IssueDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { projectId } = useProject();
  const [secret, setSecret] = useState<string | null>(null);

  async function issue({ text }: FormValues): Promise<void> {
    const role = TOKEN_ROLES.find((known) => known === text("role")) ?? "viewer";
    setSecret((await call("issueToken", { projectId, name: text("name"), role })).secret);
  }

  return (
    <Dialog title="Make a token" onClose={onClose}>
      {secret ? (
        <IssuedSecret secret={secret} onClose={onClose} />
      ) : (
        <Form submitLabel="Make the token" onSubmit={issue} onCancel={onClose}>
          <TextField
            data-autofocus
            label="What will use it?"
            name="name"
            autoComplete="off"
            hint="The audit log and approvals show this name. An agent that rechecks needs a token of its own."
            required
          />
          <fieldset>
            <legend className="mb-1 font-medium">Role</legend>
            {TOKEN_ROLES.map((role) => (
              <Checkbox
                key={role}
                type="radio"
                name="role"
                value={role}
                defaultChecked={role === "agent"}
                label={ROLE_NAMES[role]}
                hint={TOKEN_ROLE_MEANINGS[role]}
              />
            ))}
          </fieldset>
          <p className="text-muted text-xs">
            It works until it is revoked, or until you are no longer a coordinator here.
          </p>
        </Form>
      )}
    </Dialog>
  );
}

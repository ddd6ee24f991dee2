"use client";

import type { ReactNode } from "react";
import { PersonRow } from "@/components/people/person-row";
import { useProject } from "@/components/shell/project-context";
import { call } from "@/components/ui/call";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form } from "@/components/ui/form";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import { ROLE_NAMES } from "@/lib/features/projects/permissions";
import type { TokenRow } from "@/lib/features/projects/tokens/list-tokens";
import { API_PATHS } from "@/lib/server/api/paths";
import { IssueDialog } from "./issue-dialog";

function RevokeDialog({ token, onClose }: { token: TokenRow; onClose: () => void }): ReactNode {
  const { projectId } = useProject();

  async function revoke(): Promise<void> {
    await call("revokeToken", { projectId, tokenId: token.id });
    onClose();
  }

  return (
    <Dialog title={`Revoke the token of ${token.name}?`} onClose={onClose}>
      <Form submitLabel="Revoke the token" variant="danger" onSubmit={revoke} onCancel={onClose}>
        <p>
          It stops working at once, for good. What it uploaded and answered stays on the record, and
          its open rechecks go back to the queue.
        </p>
      </Form>
    </Dialog>
  );
}

function Token({ token }: { token: TokenRow }): ReactNode {
  const { name, roles, ending, issuedBy, issuedAt, lastUsedAt } = token;
  return (
    <PersonRow
      name={name}
      detail={
        <>
          Ends in <span className="font-mono">{ending}</span> · Made by <bdi>{issuedBy}</bdi>{" "}
          <Time at={issuedAt} />
        </>
      }
      actions={
        <DialogButton
          size="small"
          aria-label={`Revoke the token of ${name}`}
          dialog={(close) => <RevokeDialog token={token} onClose={close} />}
        >
          Revoke
        </DialogButton>
      }
    >
      {roles.map((role) => ROLE_NAMES[role]).join(", ")}
      <span className="text-muted text-xs">
        {lastUsedAt ? (
          <>
            Last used <Time at={lastUsedAt} />
          </>
        ) : (
          "Never used"
        )}
      </span>
    </PersonRow>
  );
}

export function TokenList({ tokens }: { tokens: TokenRow[] }): ReactNode {
  const issueButton = (
    <DialogButton
      size="small"
      className="text-ink"
      dialog={(close) => <IssueDialog onClose={close} />}
    >
      Make a token
    </DialogButton>
  );
  return (
    <Card title="Tokens for agents and scripts" aside={issueButton}>
      <ul className="divide-line border-line divide-y border-b empty:hidden">
        {tokens.map((token) => (
          <Token key={token.id} token={token} />
        ))}
      </ul>
      <p className="text-muted px-4.5 py-4">
        {tokens.length === 0 && "None. Make one to let a program upload drafts or read results. "}
        No token can admit a source, add a citation, remove a quote or approve. Programmers will
        want the{" "}
        <Link href={API_PATHS.reference} className="link">
          API reference
        </Link>
        .
      </p>
    </Card>
  );
}

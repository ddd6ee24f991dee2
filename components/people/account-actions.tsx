"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { call } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { Form } from "@/components/ui/form";
import type { IssuedLink } from "@/lib/features/people/links";
import type { AccountRow } from "@/lib/features/people/list-accounts";
import { IssuedLinkPanel } from "./issued-link";

interface Change {
  label: string;
  consequence: string;
  isDangerous?: boolean;
  /** Resolves to a link if there is one to show. */
  apply: () => Promise<IssuedLink | null>;
}

function changesFor({ id: accountId, isAdministrator, isDisabled }: AccountRow): Change[] {
  const withoutLink = (work: Promise<void>): Promise<null> => work.then(() => null);
  const disabling = (): Promise<null> =>
    withoutLink(call("setAccountDisabled", { accountId, isDisabled: !isDisabled }));

  if (isDisabled) {
    const consequence =
      "Enabling the account lets them sign in again, with the projects and roles that they had.";
    return [{ label: "Enable", consequence, apply: disabling }];
  }
  return [
    {
      label: "Make a reset link",
      consequence:
        "A reset link lets them choose a new password and replaces any earlier link. Their present password works until it is used.",
      apply: () => call("issueResetLink", { accountId }),
    },
    {
      label: isAdministrator ? "Remove as administrator" : "Make administrator",
      consequence: isAdministrator
        ? "They would no longer manage accounts. Their projects and roles would stay as they are."
        : "An administrator can make reset links for any account, disable accounts and name other administrators.",
      apply: () =>
        withoutLink(call("setAdministrator", { accountId, isAdministrator: !isAdministrator })),
    },
    {
      label: "Disable",
      consequence:
        "Disabling the account signs them out at once and keeps them out until you enable it. Their work stays on the record.",
      isDangerous: true,
      apply: disabling,
    },
  ];
}

interface ManageDialogProps {
  account: AccountRow;
  onClose: () => void;
}

function ManageDialog({ account, onClose }: ManageDialogProps): ReactNode {
  const [link, setLink] = useState<IssuedLink | null>(null);

  async function apply(change: Change): Promise<void> {
    const issued = await change.apply();
    if (issued) setLink(issued);
    else onClose();
  }

  return (
    <Dialog title={`Account of ${account.name}`} onClose={onClose}>
      {link ? (
        <IssuedLinkPanel link={link} label="Reset link" />
      ) : (
        <div className="divide-line -mb-4 divide-y *:py-4 *:first:pt-0">
          {changesFor(account).map((change) => (
            <Form
              key={change.label}
              submitLabel={change.label}
              variant={change.isDangerous ? "danger" : "plain"}
              onSubmit={() => apply(change)}
            >
              <p className="text-muted mb-2.5">{change.consequence}</p>
            </Form>
          ))}
        </div>
      )}
    </Dialog>
  );
}

export function AccountActions({ account }: { account: AccountRow }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" aria-label={`Manage ${account.name}`} onClick={() => setOpen(true)}>
        Manage
      </Button>
      {isOpen && <ManageDialog account={account} onClose={() => setOpen(false)} />}
    </>
  );
}

import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Card, SideCard } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Badge } from "@/components/ui/status";
import { Pager } from "@/components/ui/table";
import type { AccountRow } from "@/lib/features/people/list-accounts";
import type { Page as PageOf } from "@/lib/platform/paging";
import { plural } from "@/lib/text/plural";
import { AccountActions } from "./account-actions";
import { PersonRow } from "./person-row";

export function AdministrationPage({ accounts }: { accounts: PageOf<AccountRow> }): ReactNode {
  const side = (
    <>
      <SideCard title="What an administrator does">
        An administrator looks after accounts and the server’s settings. That opens no project: to
        read or approve anything, they need an invitation like everyone else.
      </SideCard>
      <SideCard title="Adding someone">
        A coordinator invites them from the project’s Members page, and the link makes their
        account.
      </SideCard>
    </>
  );
  const settings = (
    <>
      <ButtonLink href="/administration/model">Language model</ButtonLink>
      <ButtonLink href="/administration/fetching">Fetching from the web</ButtonLink>
      <ButtonLink href="/administration/single-sign-on">Single sign-on</ButtonLink>
    </>
  );
  return (
    <Page title="Administration" actions={settings} side={side}>
      <Card title="Accounts" aside={plural(accounts.total, "account")}>
        <ul className="divide-line divide-y">
          {accounts.rows.map((account) => (
            <PersonRow
              key={account.id}
              name={account.name}
              isMe={account.isMe}
              detail={account.email}
              actions={!account.isMe && <AccountActions account={account} />}
            >
              {account.isAdministrator && <span>Administrator</span>}
              {account.isDisabled && <Badge tone="bad">Disabled</Badge>}
            </PersonRow>
          ))}
        </ul>
        <Pager page={accounts} path="/administration" />
      </Card>
    </Page>
  );
}

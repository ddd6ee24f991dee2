import type { ReactNode } from "react";
import { Card, SideCard } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import type { MyAccount } from "@/lib/features/people/get-account";
import type { WaysIn } from "@/lib/features/people/single-sign-on/identities";
import { PasswordForm } from "./password-form";
import { ConnectionCard } from "./single-sign-on/connection-card";
import { SignOnFailureNotice } from "./single-sign-on/failure-notice";

interface AccountPageProps {
  account: MyAccount;
  ways: WaysIn;
  failure: unknown;
}

export function AccountPage({ account, ways, failure }: AccountPageProps): ReactNode {
  const side = (
    <SideCard title="Signed in as">
      <p dir="auto" className="font-medium">
        {account.name}
      </p>
      <p className="text-muted">{account.email}</p>
      {account.isAdministrator && <p className="text-muted">Administrator of this server</p>}
    </SideCard>
  );
  return (
    <Page title="Account" side={side}>
      <SignOnFailureNotice failure={failure} />
      <ConnectionCard {...ways} />
      <Card
        title="Your password"
        aside={ways.hasPassword && "Changing it signs you out everywhere else"}
      >
        <div className="max-w-md p-4.5">
          {ways.hasPassword ? (
            <PasswordForm email={account.email} />
          ) : (
            "You have none. If you need one, ask an administrator for a reset link."
          )}
        </div>
      </Card>
    </Page>
  );
}

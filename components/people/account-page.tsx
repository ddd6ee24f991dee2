import type { ReactNode } from "react";
import { Card, SideCard } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import type { MyAccount } from "@/lib/features/people/get-account";
import { PasswordForm } from "./password-form";

export function AccountPage({ account }: { account: MyAccount }): ReactNode {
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
      <Card title="Your password" aside="Changing it signs you out everywhere else">
        <div className="max-w-md p-4.5">
          <PasswordForm email={account.email} />
        </div>
      </Card>
    </Page>
  );
}

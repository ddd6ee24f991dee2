"use client";

import type { ReactNode } from "react";
import { call } from "@/components/ui/call";
import { SideCard, Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { Form } from "@/components/ui/form";
import { Page } from "@/components/ui/page";
import { Notice } from "@/components/ui/status";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { ShownSignOnSettings } from "@/lib/features/people/single-sign-on/administer";
import { CALLBACK_PATH } from "@/lib/features/people/single-sign-on/outcomes";
import { plural } from "@/lib/text/plural";
import { SettingsForm } from "./settings-form";

function TurnOffButton({ stranded }: { stranded: number }): ReactNode {
  const confirm = (close: () => void): ReactNode => (
    <Dialog title="Turn single sign-on off?" onClose={close}>
      <Form
        submitLabel="Turn it off"
        variant="danger"
        onCancel={close}
        onSubmit={() => call("removeSignOnSettings", {})}
      >
        <p>
          Its settings and secret are deleted.{" "}
          {stranded > 0 &&
            `${plural(stranded, "account has", "accounts have")} no password, and will need a reset link.`}
        </p>
      </Form>
    </Dialog>
  );
  return (
    <DialogButton size="small" dialog={confirm}>
      Turn it off
    </DialogButton>
  );
}

export function SignOnSettingsPage({ settings }: { settings: ShownSignOnSettings }): ReactNode {
  const { provider, isFromEnvironment, publicUrl, accountsWithoutPassword } = settings;
  const here = useHydrated() ? location.origin : "";
  const side = (
    <>
      <SideCard title="At the provider">
        Register Quotegate as a web application with a client secret, and give it this redirect
        address:
        <code className="mt-2 block text-xs break-all select-all">
          {(publicUrl ?? here) + CALLBACK_PATH}
        </code>
      </SideCard>
      <SideCard title="Who gets in">
        Only those who join through an invitation, or who connect an account that they already have.
        Passwords go on working. When someone leaves, disable their account here too.
      </SideCard>
    </>
  );
  const trail = [{ label: "Administration", href: "/administration" }];
  return (
    <Page
      title="Single sign-on"
      summary="With any OpenID Connect provider."
      trail={trail}
      side={side}
    >
      {provider && (
        <Notice
          tone="good"
          title={`People can sign in with ${provider.name}.`}
          action={!isFromEnvironment && <TurnOffButton stranded={accountsWithoutPassword} />}
        >
          {isFromEnvironment &&
            `The server’s environment sets this to ${provider.issuer}. Change it there.`}
        </Notice>
      )}
      {!isFromEnvironment && (
        <Card className="p-4.5">
          <SettingsForm provider={provider} />
        </Card>
      )}
    </Page>
  );
}

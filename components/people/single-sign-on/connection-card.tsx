"use client";

import type { ReactNode } from "react";
import { call } from "@/components/ui/call";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { TextField } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Badge } from "@/components/ui/status";
import type { WaysIn } from "@/lib/features/people/single-sign-on/identities";
import { goToProvider } from "./provider-button";

function ConnectDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Connect ${name}`} onClose={onClose}>
      <Form
        submitLabel={`Go on to ${name}`}
        onCancel={onClose}
        onSubmit={({ text }) => goToProvider({ purpose: "connect", password: text("password") })}
      >
        <TextField
          label="Your Quotegate password"
          name="password"
          type="password"
          autoComplete="current-password"
          required
          data-autofocus
        />
      </Form>
    </Dialog>
  );
}

function DisconnectDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title={`Disconnect ${name}?`} onClose={onClose}>
      <Form
        submitLabel="Disconnect"
        variant="danger"
        onCancel={onClose}
        onSubmit={() => call("disconnectIdentity", undefined).then(onClose)}
      >
        <p>You will sign in with your password only.</p>
      </Form>
    </Dialog>
  );
}

export function ConnectionCard({ provider, hasPassword }: WaysIn): ReactNode {
  if (!provider) return null;
  const { name, isConnected } = provider;
  const Change = isConnected ? DisconnectDialog : ConnectDialog;
  return (
    <Card title="Single sign-on" aside={isConnected && <Badge tone="good">Connected</Badge>}>
      <div className="flex flex-wrap items-center justify-between gap-3 p-4.5">
        <p>
          {isConnected ? `You can sign in with ${name}.` : `Connect ${name} to sign in with it.`}
        </p>
        {hasPassword && (
          <DialogButton dialog={(close) => <Change name={name} onClose={close} />}>
            {isConnected ? "Disconnect" : "Connect"}
          </DialogButton>
        )}
      </div>
    </Card>
  );
}

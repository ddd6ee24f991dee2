"use client";

import { useEffect, useRef, type ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/status";
import { Time } from "@/components/ui/time";
import type { IssuedLink } from "@/lib/features/people/links";
import { isLocalOnly } from "./link-reach";

function LocalOnlyWarning(): ReactNode {
  return (
    <Notice tone="warn" title="Only this computer can open this link">
      <p>To try it here, open it in a private window. To serve a team:</p>
      <ol className="mt-1.5 list-decimal space-y-1 pl-4.5">
        <li>
          Start Quotegate with{" "}
          <code className="text-xs whitespace-nowrap">npm start -- --host 0.0.0.0</code>
        </li>
        <li>
          Open it by this computer’s name or address on your network, and make the link there.
        </li>
      </ol>
      <p className="mt-1.5">
        Beyond a network that you trust, put it behind HTTPS and set{" "}
        <code className="text-xs">QUOTEGATE_PUBLIC_URL</code> to that address.
      </p>
    </Notice>
  );
}

/** Rendered only after a click, so the browser's own address is there to be read. */
export function IssuedLinkPanel({ link, label }: { link: IssuedLink; label: string }): ReactNode {
  const address = `${link.publicUrl ?? window.location.origin}${link.path}`;
  const field = useRef<HTMLInputElement>(null);
  // The button that had the focus has just gone.
  useEffect(() => field.current?.focus(), []);

  const hint = (
    <>
      It works once, until <Time at={link.expiresAt} isExact />. Send it privately: whoever has it
      can use it. It is not shown again.
    </>
  );
  return (
    <div className="space-y-3">
      <TextField
        ref={field}
        label={label}
        hint={hint}
        value={address}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <CopyButton text={address} label="Copy the link" />
      {isLocalOnly(address) && <LocalOnlyWarning />}
    </div>
  );
}

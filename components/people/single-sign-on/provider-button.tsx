"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/error-notice";
import { useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { SignOnRequest } from "@/lib/server/single-sign-on";
import { access, leaveFor } from "../access";

export async function goToProvider(request: SignOnRequest): Promise<never> {
  const { address } = await access("startSingleSignOn", request);
  return leaveFor(address);
}

/** Stands above a password's form, as the other way in. */
export function ProviderButton(props: { request: SignOnRequest; children: ReactNode }): ReactNode {
  const action = useAction();
  const isHydrated = useHydrated();
  return (
    <div className="space-y-4">
      <Button
        className="w-full"
        disabled={!isHydrated}
        aria-busy={action.isBusy}
        onClick={() => void action.run(() => goToProvider(props.request))}
      >
        {props.children}
      </Button>
      <ErrorNotice error={action.error} />
      <p className="text-muted before:bg-line after:bg-line flex items-center gap-3 text-xs before:h-px before:flex-1 after:h-px after:flex-1">
        or with a password
      </p>
    </div>
  );
}

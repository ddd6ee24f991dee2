import type { ReactNode } from "react";
import { Notice } from "@/components/ui/status";
import { describeFailure } from "@/lib/features/people/single-sign-on/outcomes";

/** `failure` is the `sso` of the page's address. */
export function SignOnFailureNotice({ failure }: { failure: unknown }): ReactNode {
  const message = describeFailure(failure);
  return message && <Notice tone="bad">{message}</Notice>;
}

import { postJson } from "@/components/ui/call";
import type { AccessInput, AccessOutput, AccessStep } from "@/lib/server/auth-steps";

export function access<Step extends AccessStep>(
  step: Step,
  input: AccessInput<Step>,
): Promise<AccessOutput<Step>> {
  return postJson(`/api/access/${step}`, input);
}

/** Never settles, which keeps a form busy, and unable to be sent twice, while the next page loads. */
export function untilPageIsGone(): Promise<never> {
  return new Promise(() => undefined);
}

/** Loads a page afresh, so that nothing fetched for the last person stays in memory. */
export function leaveFor(address: string): Promise<never> {
  window.location.replace(address);
  return untilPageIsGone();
}

import { postJson } from "@/components/ui/call";
import type { AccessInput, AccessStep } from "@/lib/server/auth-steps";

export function access<Step extends AccessStep>(
  step: Step,
  input: AccessInput<Step>,
): Promise<void> {
  return postJson(`/api/access/${step}`, input);
}

/**
 * Loads a page afresh, so that nothing fetched for the last person stays in memory. It never
 * settles, which keeps the form busy, and unable to be sent twice, until the page has gone.
 */
export function leaveFor(address: string): Promise<never> {
  window.location.replace(address);
  return new Promise(() => undefined);
}

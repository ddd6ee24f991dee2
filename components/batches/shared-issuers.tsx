import type { ReactNode } from "react";
import { Notice } from "@/components/ui/status";
import type { SharedIssuer } from "@/lib/features/batches/approval-record";
import { describeSharedIssuer } from "@/lib/features/batches/shared-issuer-words";

export function SharedIssuers({ shared }: { shared: SharedIssuer[] }): ReactNode {
  if (shared.length === 0) return null;
  return (
    <Notice tone="warn" title="One person stands behind both sides of the recheck">
      <ul className="space-y-1">
        {shared.map((each, index) => (
          <li key={index}>{describeSharedIssuer(each)}</li>
        ))}
      </ul>
    </Notice>
  );
}

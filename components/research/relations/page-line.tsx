import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import type { RelationFinding } from "@/lib/features/research/relations/relation-finding";
import { shortAddress } from "./words";

/** Where a quote stood, and when. A file may give anything as its address, so only the web's is a link. */
export function PageLine({ finding: { body, source } }: { finding: RelationFinding }): ReactNode {
  const { address, time } = body;
  const isWeb = address !== null && /^https?:\/\//i.test(address);
  return (
    <>
      {isWeb ? (
        <a href={address} target="_blank" rel="noreferrer" className="underline wrap-anywhere">
          {shortAddress(address)}
        </a>
      ) : (
        <bdi>{source.title || source.label}</bdi>
      )}
      , as of <Time at={time} isExact />
    </>
  );
}

import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { SideCard } from "@/components/ui/card";
import { Time } from "@/components/ui/time";
import type { ProjectPaths } from "@/lib/features/projects/paths";
import type { ReceiptRow } from "@/lib/features/receipts/receipt";

interface ReceiptsCardProps {
  /** Newest first. */
  receipts: ReceiptRow[];
  /** The batch or chapter. */
  scopeId: string;
  hasLapsed: boolean;
  paths: ProjectPaths;
}

type ReceiptProps = ReceiptsCardProps & { receipt: ReceiptRow };

function Downloads({ receipt: { number, isPurged }, scopeId, paths }: ReceiptProps): ReactNode {
  const zip = (sources: string): string =>
    paths.download("exportReceipt", { scopeId, number, sources });
  const small = buttonClass({ size: "small" });
  if (isPurged) {
    return (
      <p className="text-muted text-xs">
        Parts of it were purged with a source, so it no longer verifies. You can{" "}
        <a href={zip("whole")} className="link">
          download what is left
        </a>
        , with its signed hashes.
      </p>
    );
  }
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <a href={zip("whole")} className={small}>
          Download the receipt
        </a>
        <a href={paths.receiptReport(scopeId, number)} target="_blank" className={small}>
          Read and print
        </a>
      </div>
      <p className="text-muted text-xs">
        If you may not pass the sources on,{" "}
        <a href={zip("hashes")} className="link">
          download it without them
        </a>
        .
      </p>
    </>
  );
}

function Receipt(props: ReceiptProps): ReactNode {
  const { number, approvedBy, approvedAt } = props.receipt;
  return (
    <div role="group" aria-label={`Receipt ${number}`} className="space-y-2">
      <p>
        {approvedBy}{" "}
        <span className="text-muted text-xs">
          · <Time at={approvedAt} isExact />
        </span>
      </p>
      <Downloads {...props} />
    </div>
  );
}

export function ReceiptsCard(props: ReceiptsCardProps): ReactNode {
  const [latest, ...earlier] = props.receipts;
  if (!latest) return null;
  return (
    <SideCard title="Receipt">
      <div className="space-y-3">
        {props.hasLapsed && <p>It shows what was approved then. That approval has since lapsed.</p>}
        <Receipt {...props} receipt={latest} />
        <p hidden={latest.isPurged} className="text-muted text-xs">
          It is signed, so anyone with{" "}
          <a href="/api/key" className="link">
            this server’s public key
          </a>{" "}
          can check it, with no account.
        </p>
        {earlier.length > 0 && (
          <details>
            <summary className="link w-fit py-1">Earlier receipts</summary>
            <div className="mt-2 space-y-4">
              {earlier.map((receipt) => (
                <Receipt key={receipt.number} {...props} receipt={receipt} />
              ))}
            </div>
          </details>
        )}
      </div>
    </SideCard>
  );
}

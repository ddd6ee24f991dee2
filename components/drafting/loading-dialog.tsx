"use client";

import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { ErrorNotice } from "@/components/ui/error-notice";
import { useLoaded } from "@/components/ui/use-loaded";

interface LoadingDialogProps<Value> {
  title: string;
  load: () => Promise<Value>;
  onClose: () => void;
  children: (value: Value) => ReactNode;
}

/** Loads as it opens, so that it says where text will go now, and not when the page was drawn. */
export function LoadingDialog<Value>(props: LoadingDialogProps<Value>): ReactNode {
  const { title, load, onClose, children } = props;
  const { value, error, isLoading } = useLoaded(title, load);
  return (
    <Dialog title={title} onClose={onClose}>
      {isLoading && (
        <p role="status" className="text-muted">
          Loading…
        </p>
      )}
      <ErrorNotice error={error} />
      {value && children(value)}
    </Dialog>
  );
}

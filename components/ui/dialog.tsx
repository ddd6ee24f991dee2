"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { Button } from "./button";

interface DialogProps {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  /** Keeps to the side and dims nothing, so that a workbench's source stays readable. */
  isBesideSource?: boolean;
  /** Hangs from the top, so that its first field stays put while what follows grows. */
  isPalette?: boolean;
  children: ReactNode;
}

/** Open while it is rendered. Focus starts at the element marked `data-autofocus`, if any. */
export function Dialog(props: DialogProps): ReactNode {
  const { title, onClose, isWide, isBesideSource, isPalette, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      element?.close();
      // The browser returns focus only from a dialog that is still in the page.
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={onClose}
      className={clsx(
        "border-line bg-surface text-ink backdrop:bg-scrim m-auto w-[calc(100%-2rem)] rounded-xl border p-5 text-left text-sm font-normal whitespace-normal shadow-xl",
        isWide ? "max-w-6xl" : "max-w-lg",
        isPalette && "mt-[8dvh] max-w-2xl!",
        isBesideSource && "lg:ms-36 lg:backdrop:bg-transparent xl:ms-58",
      )}
    >
      <div className="mb-3 flex items-center justify-between gap-4">
        <h2 id={titleId} className="text-lg font-semibold">
          {title}
        </h2>
        <Button variant="quiet" size="small" aria-label="Close" onClick={onClose}>
          <X aria-hidden className="size-4" />
        </Button>
      </div>
      {children}
    </dialog>
  );
}

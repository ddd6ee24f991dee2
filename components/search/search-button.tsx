"use client";

import { Search } from "lucide-react";
import { useLayoutEffect, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { SearchDialog } from "./search-dialog";

function isSearchKey({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && !altKey && !shiftKey && key.toLowerCase() === "k";
}

export function SearchButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);

  // Listens before the paint, so that a key on what is already shown is never missed.
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!isSearchKey(event)) return;
      event.preventDefault();
      // Following a hit would close a dialog that may hold half a note.
      if (!document.querySelector("dialog[open]")) setOpen(true);
    };
    // Capturing, since the source pane keeps its keys from bubbling.
    window.addEventListener("keydown", onKeyDown, true);
    return () => window.removeEventListener("keydown", onKeyDown, true);
  }, []);

  return (
    <>
      <Button
        variant="quiet"
        size="small"
        aria-label="Search the project"
        aria-keyshortcuts="Control+K Meta+K"
        title="Search the project (Ctrl+K)"
        onClick={() => setOpen(true)}
      >
        <Search aria-hidden className="size-4" />
      </Button>
      {isOpen && <SearchDialog onClose={() => setOpen(false)} />}
    </>
  );
}

"use client";

import { useState, type ReactNode } from "react";
import { Button } from "./button";

export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const [outcome, setOutcome] = useState<string | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // Browsers withhold the clipboard from a site served over plain HTTP.
      setOutcome("Select the text and copy it");
    }
  }

  return (
    <Button
      size="small"
      aria-live="polite"
      onClick={() => void copy()}
      onBlur={() => {
        setOutcome(null);
      }}
    >
      {outcome ?? label}
    </Button>
  );
}

"use client";

import { useState, type ReactNode } from "react";
import { Checkbox } from "@/components/ui/field";
import { useHydrated } from "@/components/ui/use-hydrated";

interface WayProps {
  value: "sources" | "addresses" | "crawl" | "search";
  label: string;
  hint?: string;
  isDisabled?: boolean;
  startsTicked?: boolean;
  children: ReactNode;
}

/** One way to find pages. While it is unticked, its fields keep what was typed but are not sent. */
export function Way(props: WayProps): ReactNode {
  const { value, label, hint, isDisabled = false, startsTicked = false, children } = props;
  const [isTicked, setTicked] = useState(startsTicked);
  const isHydrated = useHydrated();
  return (
    <div>
      <Checkbox
        name="pageWays"
        value={value}
        label={label}
        hint={hint}
        checked={isTicked}
        disabled={isDisabled || !isHydrated}
        onChange={({ target }) => setTicked(target.checked)}
      />
      {children && (
        <fieldset hidden={!isTicked} disabled={!isTicked} className="ms-6.5 min-w-0 space-y-3 py-2">
          {children}
        </fieldset>
      )}
    </div>
  );
}

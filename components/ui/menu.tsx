"use client";

import { ChevronDown } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import { buttonClass } from "./button";

interface MenuProps {
  label: ReactNode;
  /** Replaces the look of a plain button. */
  triggerClassName?: string;
  align?: "start" | "end";
  children: ReactNode;
}

export function Menu({ label, triggerClassName, align = "end", children }: MenuProps): ReactNode {
  return (
    // A modal menu would add a style element, which the Content-Security-Policy forbids.
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className={triggerClassName ?? buttonClass()}>
        {label}
        <ChevronDown aria-hidden className="size-3.5 shrink-0" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        align={align}
        sideOffset={6}
        className="border-line bg-surface text-ink z-50 max-h-[70vh] max-w-sm min-w-52 overflow-y-auto rounded-lg border p-1 shadow-lg"
      >
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

/** Its one child is the link or button. */
export function MenuItem({ children }: { children: ReactNode }): ReactNode {
  return (
    <DropdownMenu.Item
      asChild
      className="data-highlighted:bg-accent-soft block w-full rounded-md px-3 py-2 text-left -outline-offset-2"
    >
      {children}
    </DropdownMenu.Item>
  );
}

export function MenuSeparator(): ReactNode {
  return <DropdownMenu.Separator className="bg-line my-1 h-px" />;
}

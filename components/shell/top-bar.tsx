"use client";

import type { ReactNode } from "react";
import { useHydrated } from "@/components/ui/use-hydrated";

/** From 1024px up it is exactly 3rem tall, border included: a workbench fills the rest. */
export function TopBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <header
      aria-busy={!useHydrated()}
      className="border-line bg-surface flex min-h-12 flex-wrap items-center gap-x-3 border-b px-4 lg:h-12 lg:flex-nowrap lg:px-5"
    >
      <a
        href="#main"
        className="bg-accent text-on-accent fixed top-1.5 left-2 z-50 rounded-lg px-3 py-2 font-medium not-focus:-translate-y-20"
      >
        Skip to the content
      </a>
      {children}
    </header>
  );
}

"use client";

import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => undefined;

/** False until the page's scripts have taken over. Before that, a button would do nothing. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

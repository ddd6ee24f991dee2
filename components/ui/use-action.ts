"use client";

import { useRouter } from "next/navigation";
import { createContext, use, useRef, useState, useTransition } from "react";
import { toCallError, type CallError } from "./call";

export interface Action {
  /** Runs the work, then reloads the page's data. Resolves to whether it succeeded. */
  run: (work: () => Promise<unknown>) => Promise<boolean>;
  isBusy: boolean;
  error: CallError | null;
}

/**
 * True inside a screen that reloads its own data and moves its own address. A refresh that
 * crosses such a move makes Next load the whole page again.
 */
export const LoadsItsOwnData = createContext(false);

export function useAction(): Action {
  const loadsItsOwnData = use(LoadsItsOwnData);
  const router = useRouter();
  const [isRefreshing, startRefresh] = useTransition();
  const [isWorking, setWorking] = useState(false);
  const [error, setError] = useState<CallError | null>(null);
  // State alone would let a double click through, since it changes only at the next render.
  const isUnderWay = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<boolean> {
    if (isUnderWay.current) return false;
    isUnderWay.current = true;
    setWorking(true);
    setError(null);
    try {
      await work();
      if (!loadsItsOwnData) startRefresh(() => router.refresh());
      return true;
    } catch (caught) {
      setError(toCallError(caught));
      return false;
    } finally {
      isUnderWay.current = false;
      setWorking(false);
    }
  }

  return { run, isBusy: isWorking || isRefreshing, error };
}

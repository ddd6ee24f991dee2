"use client";

import { useEffect, useRef } from "react";
import { afterPaint } from "@/components/ui/after-paint";

/** The address that the page came with stays until the person moves on. */
export function useTaskInAddress(taskId: string | null): void {
  const addressed = useRef(taskId);
  useEffect(() => {
    if (addressed.current === taskId) return;
    const done = new AbortController();
    const write = (): void => {
      if (done.signal.aborted) return;
      done.abort();
      addressed.current = taskId;
      window.history.replaceState(null, "", taskId ? `?task=${taskId}` : window.location.pathname);
    };
    // Before the next key or click at the latest, since it would call off a move to another page.
    for (const input of ["keydown", "pointerdown"]) {
      window.addEventListener(input, write, { capture: true, signal: done.signal });
    }
    void afterPaint().then(write);
    return () => done.abort();
  }, [taskId]);
}

"use client";

import { useEffect, useEffectEvent, useRef } from "react";
import { afterPaint } from "@/components/ui/after-paint";
import { call } from "@/components/ui/call";

/** Someone who is only passing through the queue takes nothing from a colleague. */
const SETTLE_MS = 400;
const RENEW_MS = 60_000;
const SIGNS_OF_LIFE = ["keydown", "pointerdown", "wheel"] as const;

export interface Lease {
  /** An answer has ended the lease on the task in view, and may have begun one on `nextId`. */
  handOver: (nextId: string | null) => void;
}

/** Holds the task while its reader is active, so that a forgotten tab blocks nobody for long. */
export function useLease(projectId: string, taskId: string | null, onTaken: () => void): Lease {
  const heldId = useRef<string | null>(null);
  const lease = useEffectEvent(async (id: string | null) => {
    heldId.current = id;
    // A lease only saves colleagues from doing the same work. Deciding does not depend on it.
    const answer = await call("leaseTask", { projectId, taskId: id }).catch(() => null);
    if (answer?.obstacle) onTaken();
  });

  useEffect(() => {
    if (!taskId) return;
    let leasedAt = Date.now();
    const timer = setTimeout(() => {
      if (heldId.current !== taskId) void lease(taskId);
    }, SETTLE_MS);
    const renew = (): void => {
      if (Date.now() - leasedAt < RENEW_MS) return;
      leasedAt = Date.now();
      void lease(taskId);
    };
    // A beacon is still sent when the page is closing.
    const release = (): void => {
      navigator.sendBeacon("/api/app/leaseTask", JSON.stringify({ projectId, taskId: null }));
    };
    for (const sign of SIGNS_OF_LIFE) window.addEventListener(sign, renew, { passive: true });
    window.addEventListener("pagehide", release);
    return () => {
      clearTimeout(timer);
      for (const sign of SIGNS_OF_LIFE) window.removeEventListener(sign, renew);
      window.removeEventListener("pagehide", release);
      if (heldId.current !== taskId) return;
      heldId.current = null;
      void afterPaint().then(release);
    };
  }, [projectId, taskId]);

  return { handOver: (nextId) => void (heldId.current = nextId) };
}

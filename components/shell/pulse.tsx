"use client";

import { createContext, use, useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { send } from "@/components/ui/call";
import { withQuery } from "@/lib/features/projects/paths";
import type { Pulse } from "@/lib/features/tasks/get-pulse";

const PAUSE_MS = 4000;

interface Beat {
  /** As the server last drew the page. */
  drawn: Pulse;
  /** The latest answer since then, a new object each time. Null until there is one. */
  heard: Pulse | null;
  askNow: () => void;
}

const PulseContext = createContext<Beat | null>(null);

interface PulseProviderProps {
  projectId: string;
  pulse: Pulse;
  children: ReactNode;
}

/** Asks every few seconds while the tab is in view. Polling gets through any proxy, and holds no connection. */
export function PulseProvider({
  projectId,
  pulse: drawn,
  children,
}: PulseProviderProps): ReactNode {
  const [answer, setAnswer] = useState<{ since: Pulse; pulse: Pulse } | null>(null);
  const [asked, setAsked] = useState(0);

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let isAsking = false;
    async function ask(): Promise<void> {
      if (isAsking || document.hidden || !navigator.onLine) return;
      isAsking = true;
      // Nobody asked for this, so a failure is nobody's to read. The next beat tries again.
      const address = withQuery("/api/pulse", { projectId });
      const pulse = await send<Pulse | null>(address, { signal }).catch(() => null);
      isAsking = false;
      if (pulse && !signal.aborted) setAnswer({ since: drawn, pulse });
    }
    if (asked > 0) void ask();
    const timer = setInterval(() => void ask(), PAUSE_MS);
    document.addEventListener("visibilitychange", () => void ask(), { signal });
    return () => {
      leaving.abort();
      clearInterval(timer);
    };
  }, [projectId, drawn, asked]);

  const heard = answer?.since === drawn ? answer.pulse : null;
  const askNow = (): void => setAsked((times) => times + 1);
  return <PulseContext value={{ drawn, heard, askNow }}>{children}</PulseContext>;
}

/** Null outside a project. */
export function usePulse(): Beat | null {
  return use(PulseContext);
}

/** Calls back at each beat on which the project is ahead of what the server last drew. */
export function useWhenBehind(catchUp: (revision: number) => void): void {
  const { drawn, heard } = usePulse() ?? {};
  const onBeat = useEffectEvent((pulse: Pulse) => {
    if (drawn && pulse.revision > drawn.revision) catchUp(pulse.revision);
  });
  // An answer from before this page came may be stale, and the server may since have gone.
  const [heardBefore] = useState(heard);
  useEffect(() => {
    if (heard && heard !== heardBefore) onBeat(heard);
  }, [heard, heardBefore]);
}

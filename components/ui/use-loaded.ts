"use client";

import { useEffect, useEffectEvent, useState } from "react";
import { toCallError, type CallError } from "./call";

export interface Loaded<Value> {
  /** The last value that arrived, which may be for an earlier key. */
  value: Value | null;
  error: CallError | null;
  isLoading: boolean;
}

/** Loads again whenever `key` changes, once it has stayed the same for `pauseMs`. */
export function useLoaded<Value>(
  key: string,
  load: () => Promise<Value>,
  pauseMs = 0,
): Loaded<Value> {
  const [last, setLast] = useState<{ key: string | null } & Omit<Loaded<Value>, "isLoading">>({
    key: null,
    value: null,
    error: null,
  });
  const loadNow = useEffectEvent(load);

  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => {
      void loadNow()
        .then((value) => ({ value, error: null }))
        .catch((error: unknown) => ({ value: null, error: toCallError(error) }))
        .then((result) => {
          if (isWanted) setLast({ key, ...result });
        });
    }, pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [key, pauseMs]);

  return { value: last.value, error: last.error, isLoading: last.key !== key };
}

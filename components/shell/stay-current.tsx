"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef, useTransition } from "react";
import { useWhenBehind } from "./pulse";

/** A row must not move from under a pointer that is on its way to it. */
const QUIET_MS = 1500;
const SIGNS_OF_WORK = ["pointermove", "pointerdown", "keydown", "wheel", "touchmove"] as const;

/**
 * A form would save its old values as if they were changes, and `data-holds-still` marks a button
 * that signs the page: people must sign what they read, or be told that it has changed.
 */
const HOLDS_THE_PAGE = [
  "dialog[open]",
  "[role=menu]",
  "form[method=post]",
  "[data-holds-still]:enabled",
  "input:not([type=checkbox], [type=radio]):focus, textarea:focus, select:focus",
].join();

/** Shows others' changes, at a moment when that takes nothing from the reader. */
export function StayCurrent(): null {
  const router = useRouter();
  const [isRefreshing, startRefresh] = useTransition();
  const workedAt = useRef(-Infinity);

  useEffect(() => {
    const leaving = new AbortController();
    const options = { signal: leaving.signal, capture: true, passive: true };
    const note = (): void => {
      workedAt.current = performance.now();
    };
    for (const sign of SIGNS_OF_WORK) window.addEventListener(sign, note, options);
    return () => leaving.abort();
  }, []);

  useWhenBehind(() => {
    const isAtWork = performance.now() - workedAt.current < QUIET_MS;
    const hasSelection = document.getSelection()?.type === "Range";
    if (isRefreshing || isAtWork || hasSelection || document.querySelector(HOLDS_THE_PAGE)) return;
    startRefresh(() => router.refresh());
  });
  return null;
}

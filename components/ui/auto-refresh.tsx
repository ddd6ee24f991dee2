"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

const PAUSE_MS = 500;

/** Reloads the page's data for as long as it is rendered, such as while a job runs. */
export function AutoRefresh(): null {
  const router = useRouter();
  const [isRefreshing, startRefresh] = useTransition();

  useEffect(() => {
    if (isRefreshing) return;
    const timer = setInterval(() => {
      startRefresh(() => {
        router.refresh();
      });
    }, PAUSE_MS);
    return () => {
      clearInterval(timer);
    };
  }, [router, isRefreshing]);

  return null;
}

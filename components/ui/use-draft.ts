"use client";

import { useSyncExternalStore } from "react";
import { newRequestId } from "./call";

export interface Draft {
  text: string;
  /** The same until the text changes, so that a retry is stored once, even after a reload. */
  requestId: () => string;
  setText: (text: string) => void;
  /** Call it once the server has the text. */
  clear: () => void;
}

const listeners = new Set<() => void>();

/** Stands in for the browser's storage when that is full or turned off. */
const inMemory = new Map<string, string>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(key: string): string | null {
  try {
    return inMemory.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

function store(key: string, value: string | null): void {
  inMemory.delete(key);
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    if (value !== null) inMemory.set(key, value);
  }
  for (const listener of listeners) listener();
}

/** Typed text that outlives a reload, a lost connection and an ended sign-in. */
export function useDraft(name: string, initialText = ""): Draft {
  const textKey = `draft:${name}`;
  const idKey = `draft-request:${name}`;
  const stored = useSyncExternalStore(
    subscribe,
    () => read(textKey),
    () => null,
  );
  return {
    text: stored ?? initialText,
    requestId: () => {
      const requestId = read(idKey) ?? newRequestId();
      store(idKey, requestId);
      return requestId;
    },
    setText: (text) => {
      store(idKey, null);
      store(textKey, text);
    },
    clear: () => {
      store(idKey, null);
      store(textKey, null);
    },
  };
}

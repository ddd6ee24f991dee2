"use client";

import { useLayoutEffect, useEffectEvent } from "react";
import { useDraft } from "@/components/ui/use-draft";

/** By the key's name, with letters in upper case. */
export type KeyMap = Record<string, (() => void) | undefined>;

const KEYS_THAT_REPEAT = new Set(["J", "K"]);

/** Single-key shortcuts can be turned off, for people who dictate or who press keys by accident. */
export function useKeysSetting(): [isOn: boolean, turn: (isOn: boolean) => void] {
  const { text, setText } = useDraft("single-keys", "on");
  return [text === "on", (isOn) => setText(isOn ? "on" : "off")];
}

function belongsElsewhere(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (document.querySelector("dialog[open]")) return true;
  const typing = "input:not([type=radio]), textarea, select, [role=menu], [role=application]";
  const takesKey = event.key === "Enter" ? `${typing}, a, button, summary` : typing;
  return event.target instanceof Element && event.target.closest(takesKey) !== null;
}

export function useKeys(keys: KeyMap): void {
  const [isOn] = useKeysSetting();
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const name = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const run = Object.hasOwn(keys, name) ? keys[name] : undefined;
    if (!run || belongsElsewhere(event)) return;
    event.preventDefault();
    // A key that is held down must not decide tasks that nobody has read.
    if (!event.repeat || KEYS_THAT_REPEAT.has(name)) run();
  });

  // Listens before the paint, so that a key on what is already shown is never missed.
  useLayoutEffect(() => {
    if (!isOn) return;
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, [isOn]);
}

/** Moves the focus from a control to the pane round it, where the single keys work again. */
export function returnToKeys(control: HTMLElement, options?: FocusOptions): void {
  control.closest<HTMLElement>("[tabindex]")?.focus(options);
}

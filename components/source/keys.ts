import type { KeyboardEvent } from "react";

/** Keeps a key from the shortcuts around the pane. React itself listens on the document, as they may. */
export function keepKey(event: KeyboardEvent): void {
  event.stopPropagation();
  event.nativeEvent.stopImmediatePropagation();
}

export function takeKey(event: KeyboardEvent): void {
  event.preventDefault();
  keepKey(event);
}

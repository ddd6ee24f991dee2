import type { KeyboardEvent } from "react";
import { keepKey, takeKey } from "./keys";
import { moveForKey } from "./passage-moves";
import type { PassageChoice } from "./use-passage-choice";
import type { Viewport } from "./use-viewport";

export interface PaneControls {
  viewport: Viewport;
  choice: PassageChoice;
  isSelecting: boolean;
  use: () => void;
  cancel: () => void;
  find: () => void;
}

function isChoiceRightToLeft(scroller: HTMLElement): boolean {
  const chosen = scroller.querySelector("[data-highlight=chosen]");
  return chosen !== null && getComputedStyle(chosen).direction === "rtl";
}

function actionFor(
  event: KeyboardEvent<HTMLElement>,
  { viewport, choice, isSelecting, use, cancel, find }: PaneControls,
): (() => void) | undefined {
  const { key } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  if (isCommand ? key === "f" : key === "/") return find;
  if (key === "Home" || key === "End") {
    const offset = key === "Home" ? 0 : (viewport.readingLength ?? 1) - 1;
    return () => viewport.goTo({ span: [offset, offset], align: "centre" });
  }
  if (isCommand || event.altKey || !(isSelecting || choice.passage)) return undefined;
  if (key === "Enter") return use;
  if (key === "Escape") return cancel;
  const move = isSelecting && moveForKey(event, isChoiceRightToLeft(event.currentTarget));
  return move ? () => choice.move(move) : undefined;
}

/** For a key pressed while the text has the focus. */
export function handlePaneKey(event: KeyboardEvent<HTMLElement>, controls: PaneControls): void {
  const action = actionFor(event, controls);
  if (action) {
    takeKey(event);
    action();
  } else if (controls.isSelecting && event.key.length === 1) {
    // While a passage is being chosen, a stray letter must not decide the task behind it.
    keepKey(event);
  }
}

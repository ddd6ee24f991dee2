"use client";

import { useEffect } from "react";

const HOLDERS = "section, dialog[open], main";

function ancestorsOf(element: Element): Element[] {
  return element.parentElement
    ? [element.parentElement, ...ancestorsOf(element.parentElement)]
    : [];
}

function focusBriefly(holder: HTMLElement): void {
  if (!holder.hasAttribute("tabindex")) {
    holder.tabIndex = -1;
    holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
  }
  holder.focus({ preventScroll: true });
}

/**
 * A button that has done its work often leaves the page, and so does a link to another page. The
 * browser would then send a keyboard back to the very top. This gives the focus to what held them.
 */
export function KeepFocus(): null {
  useEffect(() => {
    /** What last had the focus, and then its ancestors. */
    let trail: Element[] = [];
    const observer = new MutationObserver(() => {
      const isLost = trail[0]?.isConnected === false && document.activeElement === document.body;
      if (!isLost) return;
      const around = trail.find((element) => element.isConnected && element.matches(HOLDERS));
      const holder = around ?? document.querySelector("main");
      if (holder instanceof HTMLElement) focusBriefly(holder);
    });
    observer.observe(document.body, { childList: true, subtree: true });

    const leaving = new AbortController();
    const { signal } = leaving;
    const follow = ({ target }: FocusEvent): void => {
      if (target instanceof Element) trail = [target, ...ancestorsOf(target)];
    };
    document.addEventListener("focusin", follow, { signal });
    // A click on plain text takes the focus away on purpose.
    document.addEventListener("pointerdown", () => (trail = []), { signal });
    return () => {
      observer.disconnect();
      leaving.abort();
    };
  }, []);
  return null;
}

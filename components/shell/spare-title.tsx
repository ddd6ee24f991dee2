"use client";

import { useEffect } from "react";

/**
 * Next takes a page's title away before the next one has arrived, which leaves a tab or a screen
 * reader with none. Browsers use the first title in a document, so one at its very end fills the gap.
 */
export function SpareTitle(): null {
  useEffect(() => {
    const spare = document.createElement("title");
    spare.textContent = "Quotegate";
    document.body.append(spare);
    return () => spare.remove();
  }, []);
  return null;
}

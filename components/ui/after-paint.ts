/** Other threads go on drawing a frame for about this long after the page has handed it over. */
const DRAWING_MS = 30;
/** A tab that is out of sight draws no frames. */
const LONGEST_WAIT_MS = 100;

/** Whatever waits for this does not hold up the frame that answers a key. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve, DRAWING_MS));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}

/** The same, for an effect. Returns what calls it off. */
export function doAfterPaint(work: () => void): () => void {
  let isWanted = true;
  void afterPaint().then(() => {
    if (isWanted) work();
  });
  return () => (isWanted = false);
}

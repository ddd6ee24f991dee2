const FEWEST = 3;
const MOST = 8;

/** How many sources make a batch that reviews well. It is advice, and no gate asks for it. */
export const USUAL_SIZE = `${FEWEST} to ${MOST}`;

export function isUsualSize(sources: number): boolean {
  return sources >= FEWEST && sources <= MOST;
}

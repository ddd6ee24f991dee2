/** Who is asking. A door establishes it; each use case decides what they may do. */
export interface Caller {
  accountId: string;
}

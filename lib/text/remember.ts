/** A longer string may be a view into its document, which a memo would then keep in memory. */
const MAX_LENGTH = 12;
const MAX_ENTRIES = 4096;

/** `work`, remembering its results for short texts: the ones that come up again and again. */
export function rememberingShort<Result>(work: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (text.length > MAX_LENGTH) return work(text);
    let result = results.get(text);
    if (result === undefined) {
      if (results.size === MAX_ENTRIES) results.clear();
      result = work(text);
      results.set(text, result);
    }
    return result;
  };
}

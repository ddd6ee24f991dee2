/** `work`, done once for each object and forgotten with it. The object must never change. */
export function keptWith<Owner extends object, Result>(
  work: (owner: Owner) => Result,
): (owner: Owner) => Result {
  const results = new WeakMap<Owner, Result>();
  return (owner) => {
    const result = results.get(owner) ?? work(owner);
    results.set(owner, result);
    return result;
  };
}

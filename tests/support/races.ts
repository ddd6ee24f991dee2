/** Waits for all, and parts what succeeded from what was refused. */
export async function outcomesOf<Result>(attempts: Promise<Result>[]) {
  const settled = await Promise.allSettled(attempts);
  return {
    done: settled.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])),
    refused: settled.flatMap((each) =>
      each.status === "rejected" ? [each.reason as unknown] : [],
    ),
  };
}

export const EXIT = { clean: 0, failed: 1, error: 2 } as const;

/** Results go to standard output, where other programs read them. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** For one line of someone else's words: a terminal obeys control characters, and those of direction. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
}

/** Indented for a person at a terminal, and on one line for a program. */
export function printJson(value: object): void {
  print(JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0));
}

/** Small enough for a pipe to take at once. */
const CHARACTERS_A_WRITE = 30_000;

/**
 * Prints what `printJson` would for `{ [name]: items, ...rest() }`, and lets each item go as it
 * comes. Holding thousands of them costs the garbage collector more than making them does.
 */
export function printJsonList(name: string, items: Iterable<object>, rest: () => object): void {
  if (process.stdout.isTTY) {
    printJson({ [name]: [...items], ...rest() });
    return;
  }
  let unwritten = `{${JSON.stringify(name)}:[`;
  let separator = "";
  for (const item of items) {
    unwritten += separator + JSON.stringify(item);
    separator = ",";
    if (unwritten.length < CHARACTERS_A_WRITE) continue;
    process.stdout.write(unwritten);
    unwritten = "";
  }
  print(`${unwritten}],${JSON.stringify(rest()).slice("{".length)}`);
}

/** Warnings and hints go to standard error, so that they never disturb the results. */
export function printNotes(notes: readonly string[]): void {
  if (notes.length > 0) process.stderr.write(`${notes.join("\n")}\n`);
}

export function printError(message: string): void {
  printNotes([`quotegate: error: ${message}`]);
}

/** Readers word their messages to follow a file's name. Shown alone, one needs its capital. */
export function sentenceCase(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1);
}

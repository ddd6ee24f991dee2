export type Colour = [red: number, green: number, blue: number];

export const WHITE: Colour = [255, 255, 255];

/** Of 255. Pale grey on white is hard to read but meant to be read, and lies beyond this. */
const LARGEST_UNSEEN_DIFFERENCE = 16;

/** Reads "fff" or "FFFFFF", with or without its #. */
export function hexColour(written: string): Colour | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(written)?.[1];
  if (digits === undefined) return null;
  const value = Number.parseInt(digits.length === 3 ? digits.replace(/./g, "$&$&") : digits, 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

/** Null is a colour that we cannot work out. Text is then taken to be visible. */
export function blendsIn(text: Colour | null, background: Colour | null): boolean {
  if (!text || !background) return false;
  return text.every(
    (part, at) => Math.abs(part - (background[at] ?? 0)) <= LARGEST_UNSEEN_DIFFERENCE,
  );
}

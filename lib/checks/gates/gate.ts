export interface Requirement<Key extends string = string> {
  key: Key;
  title: string;
  /** Waived is kept apart from met: it means that only waivers stand between it and unmet. */
  status: "met" | "unmet" | "waived";
  /** The count, in words. */
  detail: string;
  /** How many things are left to do for it. Zero while it waits for another requirement. */
  left: number;
}

/** Having nothing to check never opens a gate. */
export function isOpen(requirements: readonly Requirement[]): boolean {
  return requirements.length > 0 && requirements.every(({ status }) => status !== "unmet");
}

import { z } from "zod";
import type { Question } from "./ask";

export interface Capital {
  city: string;
}

export const PARIS = { json: { city: "Paris" } };

/** A small question for tests of the loop, whose own check refuses "Lyon". */
export function capitalQuestion(changes: Partial<Question<Capital>> = {}): Question<Capital> {
  return {
    prompt: { name: "capital", version: 3, instructions: "Name it.", data: { country: "France" } },
    schema: z.object({ city: z.string() }),
    check: ({ city }) => (city === "Lyon" ? ["Lyon is not the capital."] : []),
    attempts: 2,
    ...changes,
  };
}

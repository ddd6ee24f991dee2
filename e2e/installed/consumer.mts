// A program of someone who has installed the package. It is compiled and run in their folder.
import { checkQuotes, type QuoteReport } from "quotegate";

export async function check(pdf: Uint8Array, distillate: string): Promise<QuoteReport> {
  return checkQuotes({ name: "FERRY.pdf", content: pdf }, distillate, { strict: true });
}

export function isMisspelt({ quotes }: QuoteReport): boolean {
  // @ts-expect-error -- This would compile if the types were missing, or were `any`.
  return quotes[0]?.status === "passed";
}

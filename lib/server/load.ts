import { notFound } from "next/navigation";
import type { Caller } from "@/lib/features/people/caller";
import { isRefusal } from "@/lib/platform/refusal";
import { requireCaller } from "./session";

/** Runs a use case for a page. Any other failure reaches the error page, never an empty list. */
export async function load<Input, Output>(
  useCase: (caller: Caller, input: Input) => Promise<Output>,
  input: Input,
): Promise<Output> {
  const caller = await requireCaller();
  try {
    return await useCase(caller, input);
  } catch (error) {
    if (isRefusal(error) && ["not-found", "forbidden", "invalid"].includes(error.code)) notFound();
    throw error;
  }
}

/** What Next hands to a page under `/p/[projectId]`. */
export interface ProjectPageProps<Parameter extends string = never> {
  params: Promise<Record<"projectId" | Parameter, string>>;
  searchParams: Promise<Record<string, string | undefined>>;
}

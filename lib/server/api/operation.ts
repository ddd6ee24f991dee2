// One thing that a token can ask for. The REST routes, the OpenAPI document, the reference page and
// the MCP tools are all made from these.
import type { z } from "zod";
import type { Caller } from "@/lib/features/people/caller";
import type { Permission } from "@/lib/features/projects/permissions";
import type { Bearer } from "@/lib/features/projects/tokens/find-bearer";
import type { Download } from "@/lib/platform/download";

export interface Call {
  bearer: Bearer;
  /** Runs a use case as the bearer, in the token's project. */
  use: <Input, Output>(
    useCase: (caller: Caller, input: Input) => Promise<Output>,
    input: Omit<Input, "projectId">,
  ) => Promise<Output>;
  /** The address at which a person opens one of the app's pages. */
  urlOf: (path: string) => string;
  /** The request's body, for an operation that `takesBytes`. */
  content: AsyncIterable<Uint8Array> | Uint8Array;
}

interface Described {
  /** The `operationId`, and the name of the tool. */
  name: string;
  method: "GET" | "POST" | "PUT";
  /** Each `{field}` in it is a field of the input. */
  path: string;
  /** Decides which tokens are offered it. The use cases check for themselves. */
  permission: Permission;
  /** `keyed` is a change that a repeat would make twice, so it takes an idempotency key. */
  effect: "none" | "repeatable" | "keyed";
  summary: string;
  description: string;
  /** When it succeeds. The default is 200. */
  status?: 201 | 202;
  takesBytes?: true;
  /** It is of no use as a tool. */
  isRestOnly?: true;
}

export interface Operation extends Described {
  input: z.ZodObject;
  output: z.ZodType | "file";
  run: (call: Call, input: never) => Promise<unknown>;
}

export function operation<Input extends z.ZodObject, Output extends z.ZodType>(
  definition: Described & {
    input: Input;
    output: Output;
    run: (call: Call, input: z.output<Input>) => Promise<z.input<Output>>;
  },
): Operation {
  return definition;
}

export function fileOperation<Input extends z.ZodObject>(
  definition: Pick<Described, "name" | "path" | "summary" | "description"> & {
    input: Input;
    run: (call: Call, input: z.output<Input>) => Promise<Download>;
  },
): Operation {
  const fixed = { method: "GET", permission: "export", effect: "none", isRestOnly: true } as const;
  return { ...definition, ...fixed, output: "file" };
}

export type Place = "path" | "query" | "body";

/** Where a REST request carries a field of the input. */
export function placeOf({ method, path }: Operation, field: string): Place {
  if (path.includes(`{${field}}`)) return "path";
  return method === "POST" ? "body" : "query";
}

export function fieldsIn(operation: Operation, place: Place): string[] {
  return Object.keys(operation.input.shape).filter((field) => placeOf(operation, field) === place);
}

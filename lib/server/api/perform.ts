import type { z } from "zod";
import { may } from "@/lib/features/projects/permissions";
import { MOST_ERRORS } from "@/lib/platform/refusal";
import { sha256 } from "@/lib/text/hash";
import { idempotencyKey, once } from "./idempotency";
import type { Call, Operation } from "./operation";
import { Problem } from "./problem";

export function requireOffered({ permission }: Operation, { bearer }: Call): void {
  if (may(bearer.member, permission)) return;
  throw new Problem(
    "forbidden",
    "This token can only read. Ask a coordinator for an agent’s token.",
  );
}

function valid<Schema extends z.ZodType>(
  schema: Schema,
  given: unknown,
  whole: string,
): z.output<Schema> {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const errors = result.error.issues.slice(0, MOST_ERRORS).map(({ path, message }) => ({
    field: path.join(".") || whole,
    detail: message.endsWith(".") ? message : `${message}.`,
  }));
  const sentences = errors.map(({ field, detail }) => `${field}: ${detail}`);
  throw new Problem("invalid", sentences.join(" "), { errors });
}

/** The answer passes through its schema, so no field leaves that the reference does not name. */
export async function perform(
  operation: Operation,
  call: Call,
  given: unknown,
  key?: string,
): Promise<unknown> {
  const { name, output, effect } = operation;
  const input = valid(operation.input, given, "request");
  const work = async (): Promise<unknown> => {
    const answer = await operation.run(call, input as never);
    return output === "file" ? answer : output.parse(answer);
  };
  if (key === undefined || effect !== "keyed") return work();

  const request = {
    actorId: call.bearer.tokenActorId,
    key: valid(idempotencyKey, key, "Idempotency-Key"),
    // A parsed object has its schema's order of fields, whichever order they came in.
    fingerprint: sha256(JSON.stringify([name, input])),
  };
  return once(request, work);
}

// Errors as RFC 9457 describes them.
import { z } from "zod";
import { log } from "@/lib/platform/log";
import { isOutage, UNAVAILABLE } from "@/lib/platform/outage";
import { isRefusal } from "@/lib/platform/refusal";
import { isInputError } from "@/lib/text/input-error";
import { API_PATHS } from "./paths";
import { named } from "./shapes/named";

export const PROBLEMS = {
  invalid: { status: 400, title: "The request is not valid" },
  unauthenticated: { status: 401, title: "The token is missing, wrong or revoked" },
  forbidden: { status: 403, title: "This token may not do that" },
  "not-found": { status: 404, title: "There is no such thing in this project" },
  "method-not-allowed": { status: 405, title: "The address does not take this method" },
  conflict: { status: 409, title: "The state of the work does not allow it" },
  "in-progress": { status: 409, title: "A request with this idempotency key is under way" },
  "too-large": { status: 413, title: "The request is too large" },
  "unsupported-media-type": { status: 415, title: "The body must be JSON" },
  "key-reused": { status: 422, title: "The idempotency key was used for another request" },
  "rate-limited": { status: 429, title: "There have been too many requests" },
  failed: { status: 500, title: "The server failed" },
  unavailable: { status: UNAVAILABLE.status, title: "The server cannot do this just now" },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

export const PROBLEM_MEDIA_TYPE = "application/problem+json";

export const problemShape = named(
  "Problem",
  z.object({
    type: z.string().describe("Leads to the kind of problem in this reference."),
    title: z.string(),
    status: z.int(),
    detail: z
      .string()
      .describe("What is wrong and what to do, for a person. Its wording may change."),
    code: z.string().describe("The kind of problem, for a program."),
    errors: z
      .array(z.object({ field: z.string(), detail: z.string() }))
      .optional()
      .describe("Each field that is not valid, named like `files.0.path`."),
  }),
);

type ProblemBody = z.output<typeof problemShape>;

export class Problem extends Error {
  override readonly name = "Problem";

  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extras: { headers?: Record<string, string>; errors?: ProblemBody["errors"] } = {},
  ) {
    super(detail);
  }
}

/** An error that nobody meant is logged, and its message stays on the server. */
export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (isRefusal(error)) {
    return new Problem(error.code === "signed-out" ? "unauthenticated" : error.code, error.message);
  }
  if (isInputError(error)) return new Problem("invalid", error.message);
  log.error({ err: error }, "A request with a token failed");
  if (isOutage(error)) return new Problem("unavailable", error.message, UNAVAILABLE);
  return new Problem("failed", "The server could not do this. Its log says why. Try again.");
}

export function problemResponse(error: unknown): Response {
  const { code, message, extras } = toProblem(error);
  const { status, title } = PROBLEMS[code];
  const type = `${API_PATHS.reference}#${code}`;
  const body: ProblemBody = { type, title, status, detail: message, code, errors: extras.errors };
  const headers = { ...extras.headers, "Content-Type": PROBLEM_MEDIA_TYPE };
  return Response.json(body, { status, headers });
}

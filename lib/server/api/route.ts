import type { Operation } from "./operation";
import { OPERATIONS } from "./operations";
import { API_PATHS } from "./paths";
import { Problem } from "./problem";

export interface Route {
  operation: Operation;
  /** The fields that the path holds. */
  fields: Record<string, string>;
}

const PATTERNS = OPERATIONS.map((operation) => {
  const path = operation.path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)");
  return { operation, pattern: new RegExp(`^${API_PATHS.rest}${path}$`) };
});

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new Problem("invalid", "The address is not percent-encoded UTF-8.");
  }
}

export function methodNotAllowed(methods: string[]): Problem {
  const allowed = methods.flatMap((method) => (method === "GET" ? ["GET", "HEAD"] : [method]));
  return new Problem("method-not-allowed", `This address takes ${methods.join(" or ")}.`, {
    headers: { Allow: allowed.join(", ") },
  });
}

export function findRoute(method: string, pathname: string): Route {
  const here = PATTERNS.filter(({ pattern }) => pattern.test(pathname));
  if (here.length === 0) {
    throw new Problem("not-found", `There is no such address. ${API_PATHS.reference} lists them.`);
  }
  const chosen = here.find(({ operation }) => operation.method === method);
  if (!chosen) throw methodNotAllowed(here.map(({ operation }) => operation.method));

  const segments = Object.entries(chosen.pattern.exec(pathname)?.groups ?? {});
  const fields = segments.map(([field, segment]) => [field, decoded(segment)] as const);
  return { operation: chosen.operation, fields: Object.fromEntries(fields) };
}

import type { Download } from "@/lib/platform/download";
import { attachment } from "@/lib/server/attachment";
import { bodyOf } from "@/lib/server/request-body";
import { respondToBearer } from "./admit";
import { openApiDocument } from "./openapi";
import type { Call } from "./operation";
import { API_PATHS } from "./paths";
import { perform, requireOffered } from "./perform";
import { problemResponse } from "./problem";
import { readInput } from "./read-input";
import { findRoute, methodNotAllowed, type Route } from "./route";

async function answer(route: Route, call: Call, request: Request): Promise<Response> {
  const { operation } = route;
  requireOffered(operation, call);
  const input = await readInput(route, request);
  const key = request.headers.get("idempotency-key") ?? undefined;
  const content = operation.takesBytes ? bodyOf(request) : call.content;
  const output = await perform(operation, { ...call, content }, input, key);
  if (operation.output === "file") return attachment(output as Download);
  return Response.json(output, { status: operation.status });
}

/** Answers every request under `/api/v1`. */
export async function respondToRest(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const method = request.method === "HEAD" ? "GET" : request.method;
  try {
    if (pathname === API_PATHS.openApi) {
      if (method !== "GET") throw methodNotAllowed(["GET"]);
      return Response.json(openApiDocument());
    }
    const route = findRoute(method, pathname);
    return await respondToBearer(request, (call) => answer(route, call, request));
  } catch (error) {
    return problemResponse(error);
  }
}

import { findBearer, type Bearer } from "@/lib/features/projects/tokens/find-bearer";
import { config } from "@/lib/platform/config";
import type { Call } from "./operation";
import { Problem, problemResponse } from "./problem";
import { chargeRequest } from "./rate-limit";

const CHALLENGE = 'Bearer realm="Quotegate"';

/** Cookies count for nothing here, so no other site's page can make a browser act for it. */
async function bearerOf({ headers }: Request): Promise<Bearer> {
  const secret = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
  if (secret === undefined) {
    const detail =
      "Send a token in the header “Authorization: Bearer TOKEN”. A coordinator makes one on the Members page.";
    throw new Problem("unauthenticated", detail, { headers: { "WWW-Authenticate": CHALLENGE } });
  }
  const bearer = await findBearer(secret);
  if (bearer) return bearer;
  throw new Problem("unauthenticated", "This token is wrong, or it has been revoked.", {
    headers: { "WWW-Authenticate": `${CHALLENGE}, error="invalid_token"` },
  });
}

/** Next rewrites the host in a request's own address, so the header is the truer. */
function originOf({ url, headers }: Request): string {
  const { protocol, host } = new URL(url);
  return config().publicUrl ?? `${protocol}//${headers.get("host") ?? host}`;
}

function callOf(bearer: Bearer, origin: string): Call {
  const { projectId } = bearer.member;
  return {
    bearer,
    use: (useCase, input) => useCase(bearer, { ...input, projectId } as never),
    urlOf: (path) => origin + path,
    content: new Uint8Array(),
  };
}

/** What both doors do first and last: check the token, count the request, and answer any error. */
export async function respondToBearer(
  request: Request,
  answer: (call: Call) => Promise<Response>,
): Promise<Response> {
  let allowance: Record<string, string> = {};
  let response: Response;
  try {
    const bearer = await bearerOf(request);
    allowance = await chargeRequest(bearer.tokenActorId);
    response = await answer(callOf(bearer, originOf(request)));
  } catch (error) {
    response = problemResponse(error);
  }
  for (const [name, value] of Object.entries(allowance)) response.headers.set(name, value);
  if (!response.headers.has("Cache-Control")) response.headers.set("Cache-Control", "no-store");
  return response;
}

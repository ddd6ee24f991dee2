import { randomBytes } from "node:crypto";
import { NextResponse, type NextRequest } from "next/server";
import { contentSecurityPolicy } from "@/lib/server/content-policy";
import { ADDRESS_HEADER } from "@/lib/server/return-address";

/** It lets everyone through: pages and use cases check for themselves who is asking. */
export function proxy(request: NextRequest): NextResponse {
  const nonce = randomBytes(16).toString("base64");
  const policy = contentSecurityPolicy(nonce, process.env.NODE_ENV === "development");

  const headers = new Headers(request.headers);
  // Next reads the nonce for its own scripts from the request's copy.
  headers.set("Content-Security-Policy", policy);
  headers.set(ADDRESS_HEADER, request.nextUrl.pathname + request.nextUrl.search);

  const response = NextResponse.next({ request: { headers } });
  response.headers.set("Content-Security-Policy", policy);
  return response;
}

export const config = {
  // Next silently cuts the body of a matched request at 10 MB, so /api must stay out.
  matcher: "/((?!api/|_next/static/).*)",
};

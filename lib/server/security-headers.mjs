// Plain JavaScript, because next.config.mjs reads it too.

/** For every answer. The Content-Security-Policy needs a nonce for each request, so proxy.ts sets that one. */
export const SECURITY_HEADERS = {
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  // Invitation links hold a token, which must not reach other sites. With "no-referrer" browsers
  // would also withhold the Origin that every write is checked against.
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

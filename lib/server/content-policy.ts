/** Development needs `eval` for React's stack traces, and inline styles for Next's overlay. */
export function contentSecurityPolicy(nonce: string, isDevelopment: boolean): string {
  const scripts = `script-src 'self' 'nonce-${nonce}' 'strict-dynamic'`;
  return [
    "default-src 'self'",
    isDevelopment ? `${scripts} 'unsafe-eval'` : scripts,
    isDevelopment ? "style-src 'self' 'unsafe-inline'" : `style-src 'self' 'nonce-${nonce}'`,
    // Progress bars, menus and long lists are positioned through the style attribute.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data: blob:",
    // The worker that reads PDFs. Left unsaid, workers would follow the looser rule for scripts.
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

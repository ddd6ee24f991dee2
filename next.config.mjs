import path from "node:path";
import { fileURLToPath } from "node:url";

const root = path.dirname(fileURLToPath(import.meta.url));

// The Content-Security-Policy needs a nonce for each request, so proxy.ts sets that one.
const SECURITY_HEADERS = {
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  // Invitation links hold a token, which must not reach other sites. With "no-referrer" browsers
  // would also withhold the Origin that every write is checked against.
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

/** @type {import("next").NextConfig} */
const nextConfig = {
  output: "standalone",
  // Each development server in one checkout needs a folder of its own.
  distDir: process.env.QUOTEGATE_BUILD_DIR || ".next",
  outputFileTracingRoot: root,
  turbopack: { root },
  serverExternalPackages: [
    "@prisma/adapter-libsql",
    "@libsql/client",
    "libsql",
    "pino",
    "pdfjs-dist",
    "piscina",
  ],
  // Whoever installs from a git URL waits for this build, and has changed no types.
  typescript: { ignoreBuildErrors: process.env.npm_lifecycle_event === "prepare" },
  allowedDevOrigins: ["127.0.0.1"],
  poweredByHeader: false,
  images: { unoptimized: true },
  // Left on, these have `next dev` write files of its own into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false },
  headers() {
    const headers = Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value }));
    return [{ source: "/:path*", headers }];
  },
};

export default nextConfig;

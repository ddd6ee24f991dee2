import path from "node:path";
import { fileURLToPath } from "node:url";
import { SECURITY_HEADERS } from "./lib/server/security-headers.mjs";

const root = path.dirname(fileURLToPath(import.meta.url));

/** @type {import("next").NextConfig} */
const nextConfig = {
  output: "standalone",
  // Each development server in one checkout needs a folder of its own.
  distDir: process.env.QUOTEGATE_BUILD_DIR || ".next",
  outputFileTracingRoot: root,
  turbopack: { root },
  serverExternalPackages: ["libsql", "pino", "pdfjs-dist", "piscina"],
  // Whoever installs from a git URL waits for this build, and has changed no types.
  typescript: { ignoreBuildErrors: process.env.npm_lifecycle_event === "prepare" },
  allowedDevOrigins: ["127.0.0.1"],
  poweredByHeader: false,
  images: { unoptimized: true },
  // Left on, these have `next dev` write files of its own into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false, preloadEntriesOnStart: false },
  headers() {
    const headers = Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value }));
    return [{ source: "/:path*", headers }];
  },
};

export default nextConfig;

import { readFile } from "node:fs/promises";
import { pdfjsFolder } from "@/lib/documents/pdf/assets";

/** A version, which only tells caches apart, then a folder and one file in it. */
const ASSET = /^[\d.]+\/(cmaps|iccs|standard_fonts|wasm|build)\/(\w[\w-]*(?:\.\w+)+)$/;
const WORKER = "pdf.worker.min.mjs";

/** A worker runs under the policy sent with its script, so only it may compile the image decoders. */
const WORKER_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

/** Serves what pdf.js loads in the browser from the installed package. None of it is private. */
export async function pdfjsAsset(path: string): Promise<Response> {
  const [, folder, name] = ASSET.exec(path) ?? [];
  if (!folder || !name || (folder === "build" && name !== WORKER)) return notFound();
  const file = pdfjsFolder(folder === "build" ? "legacy/build" : folder) + name;
  const content = await readFile(/* turbopackIgnore: true */ file).catch(() => null);
  if (!content) return notFound();
  return new Response(new Uint8Array(content), {
    headers: {
      "Content-Type": /\.m?js$/.test(name) ? "text/javascript" : "application/octet-stream",
      "Content-Security-Policy": WORKER_POLICY,
      "Cache-Control": "public, max-age=31536000, immutable",
    },
  });
}

function notFound(): Response {
  return new Response(null, { status: 404 });
}

import type { Download } from "@/lib/platform/download";
import { asOneLine } from "@/lib/text/one-line";

/** RFC 6266: a plain name for any client, and the real one percent-encoded beside it. */
function disposition(fileName: string): string {
  const plain = fileName.replace(/[^\w .-]/g, "_");
  const encoded = [...Buffer.from(fileName)].map((byte) => byte.toString(16).padStart(2, "0"));
  return `attachment; filename="${plain}"; filename*=UTF-8''%${encoded.join("%")}`;
}

/** Whatever a file holds, a browser only saves it: it never runs as a page of ours. */
export function attachment({ fileName, content }: Download): Response {
  return new Response(content instanceof Uint8Array ? new Uint8Array(content) : content, {
    headers: {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": disposition(asOneLine(fileName)),
      "Content-Security-Policy": "sandbox; default-src 'none'",
      "X-Content-Type-Options": "nosniff",
      "Cache-Control": "private, no-store",
    },
  });
}

/** Shows stored HTML apart from the app: it runs no script, fetches nothing and has no cookies. */
export function inertPage(download: Download): Response {
  const response = attachment(download);
  response.headers.delete("Content-Disposition");
  response.headers.set("Content-Type", "text/html; charset=utf-8");
  // A sandbox forbids printing unless it allows modals.
  const policy = "sandbox allow-modals; default-src 'none'; style-src 'unsafe-inline'";
  response.headers.set("Content-Security-Policy", policy);
  return response;
}

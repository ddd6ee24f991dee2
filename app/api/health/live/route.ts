export const dynamic = "force-dynamic";

/** Liveness. It leaves the database out, since restarting the server would not bring that back. */
export function GET(): Response {
  return Response.json({ status: "ok" }, { headers: { "Cache-Control": "no-store" } });
}

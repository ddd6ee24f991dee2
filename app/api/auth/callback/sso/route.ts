import { respondToAnyone } from "@/lib/server/door";
import { finishSingleSignOn } from "@/lib/server/single-sign-on";

export function GET(request: Request): Promise<Response> {
  return respondToAnyone(request, async () => {
    const headers = { Location: await finishSingleSignOn(request), "Cache-Control": "no-store" };
    return new Response(null, { status: 303, headers });
  });
}

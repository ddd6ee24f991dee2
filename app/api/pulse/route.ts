import { toResponse } from "@/lib/server/door";
import { answerPulse } from "@/lib/server/page-calls";

/** In production most of these are answered before they get here: see `ahead-of-next.ts`. */
export async function GET(request: Request): Promise<Response> {
  return toResponse(await answerPulse(request, new URL(request.url).searchParams));
}

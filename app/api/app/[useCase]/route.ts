import { toResponse } from "@/lib/server/door";
import { answerCall } from "@/lib/server/page-calls";

/** In production most of these are answered before they get here: see `ahead-of-next.ts`. */
export async function POST(
  request: Request,
  { params }: { params: Promise<{ useCase: string }> },
): Promise<Response> {
  return toResponse(await answerCall(request, (await params).useCase));
}

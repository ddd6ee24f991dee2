import { toResponse } from "@/lib/server/door";
import { answerUpload } from "@/lib/server/page-calls";

export async function PUT(request: Request): Promise<Response> {
  return toResponse(await answerUpload(request, new URL(request.url).searchParams));
}

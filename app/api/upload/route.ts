import { receiveUploadFile } from "@/lib/features/uploads/receive-upload-file";
import { bodyOf, respond } from "@/lib/server/door";

/** One file of an upload. The body is its bytes, stored as they come and never held whole. */
export function PUT(request: Request): Promise<Response> {
  return respond(request, async (caller) => {
    const query = new URL(request.url).searchParams;
    await receiveUploadFile(caller, {
      projectId: query.get("projectId") ?? "",
      uploadFileId: query.get("uploadFileId") ?? "",
      size: query.get("size") ?? undefined,
      content: bodyOf(request),
    });
    return Response.json(null);
  });
}

import { receiveUploadFile } from "@/lib/features/uploads/receive-upload-file";
import { respond } from "@/lib/server/door";
import { bodyOf } from "@/lib/server/request-body";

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

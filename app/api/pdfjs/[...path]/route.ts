import { pdfjsAsset } from "@/lib/server/pdfjs-assets";

export async function GET(
  _request: Request,
  { params }: { params: Promise<{ path: string[] }> },
): Promise<Response> {
  return pdfjsAsset((await params).path.join("/"));
}

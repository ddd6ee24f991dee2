import type { Download } from "@/lib/platform/download";
import { attachment } from "@/lib/server/attachment";
import { lookUp, respond, type AnyUseCase } from "@/lib/server/door";
import { downloads } from "@/lib/server/downloads";

export function GET(
  request: Request,
  { params }: { params: Promise<{ name: string }> },
): Promise<Response> {
  return respond(request, async (caller) => {
    const run = lookUp<AnyUseCase<Download>>(downloads, (await params).name);
    const input = Object.fromEntries(new URL(request.url).searchParams);
    return attachment(await run(caller, input as never));
  });
}

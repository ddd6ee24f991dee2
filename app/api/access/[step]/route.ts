import { accessSteps } from "@/lib/server/auth-steps";
import { lookUp, respondToAnyone } from "@/lib/server/door";
import { readJson } from "@/lib/server/request-body";

export function POST(
  request: Request,
  { params }: { params: Promise<{ step: string }> },
): Promise<Response> {
  return respondToAnyone(request, async () => {
    const step = lookUp<(input: never) => Promise<unknown>>(accessSteps, (await params).step);
    const output = await step((await readJson(request)) as never);
    return Response.json(output ?? null, { headers: { "Cache-Control": "no-store" } });
  });
}

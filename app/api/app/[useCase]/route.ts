import { lookUp, respond, type AnyUseCase } from "@/lib/server/door";
import { readJson } from "@/lib/server/request-body";
import { useCases } from "@/lib/server/use-cases";

/** The door of the app's own pages. It changes with them and is no public interface. */
export function POST(
  request: Request,
  { params }: { params: Promise<{ useCase: string }> },
): Promise<Response> {
  return respond(request, async (caller) => {
    const run = lookUp<AnyUseCase>(useCases, (await params).useCase);
    const output = await run(caller, (await readJson(request)) as never);
    return Response.json(output ?? null, { headers: { "Cache-Control": "no-store" } });
  });
}

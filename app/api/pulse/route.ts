import { getPulse } from "@/lib/features/tasks/get-pulse";
import { isRefusal } from "@/lib/platform/refusal";
import { respondToAnyone } from "@/lib/server/door";
import { currentCaller } from "@/lib/server/session";

/** Open pages ask this by themselves, so a tab that has outlived its access gets null, not an error. */
export function GET(request: Request): Promise<Response> {
  return respondToAnyone(request, async () => {
    const caller = await currentCaller();
    const projectId = new URL(request.url).searchParams.get("projectId") ?? "";
    const asNothing = (error: unknown): null => {
      if (isRefusal(error)) return null;
      throw error;
    };
    const pulse = caller && (await getPulse(caller, { projectId }).catch(asNothing));
    return Response.json(pulse, { headers: { "Cache-Control": "no-store" } });
  });
}

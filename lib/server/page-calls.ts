// What the app's own pages ask of the server. It changes with them and is no public interface.
import { getPulse } from "@/lib/features/tasks/get-pulse";
import { receiveUploadFile } from "@/lib/features/uploads/receive-upload-file";
import { isRefusal } from "@/lib/platform/refusal";
import { callerOf, guarded, lookUp, signedInCaller, type Answer, type AnyUseCase } from "./door";
import type { Incoming } from "./incoming";
import { readJson, bodyOf } from "./request-body";
import { useCases } from "./use-cases";

function answerWith(output: unknown): Answer {
  return { body: output ?? null, status: 200, headers: { "Cache-Control": "no-store" } };
}

export function answerCall(request: Incoming, useCase: string): Promise<Answer> {
  return guarded(request, async () => {
    const caller = await signedInCaller(request);
    const run = lookUp<AnyUseCase>(useCases, useCase);
    return answerWith(await run(caller, (await readJson(request)) as never));
  });
}

/** Open pages ask this by themselves, so a tab that has outlived its access gets null, not an error. */
export function answerPulse(request: Incoming, query: URLSearchParams): Promise<Answer> {
  return guarded(request, async () => {
    const caller = await callerOf(request);
    const projectId = query.get("projectId") ?? "";
    const asNothing = (error: unknown): null => {
      if (isRefusal(error)) return null;
      throw error;
    };
    return answerWith(caller && (await getPulse(caller, { projectId }).catch(asNothing)));
  });
}

/** One file of an upload. The body is its bytes, stored as they come and never held whole. */
export function answerUpload(request: Incoming, query: URLSearchParams): Promise<Answer> {
  return guarded(request, async () => {
    await receiveUploadFile(await signedInCaller(request), {
      projectId: query.get("projectId") ?? "",
      uploadFileId: query.get("uploadFileId") ?? "",
      size: query.get("size") ?? undefined,
      content: bodyOf(request),
    });
    return answerWith(null);
  });
}

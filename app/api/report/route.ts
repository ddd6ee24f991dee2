import { exportReceiptReport } from "@/lib/features/receipts/downloads";
import { inertPage } from "@/lib/server/attachment";
import { respond } from "@/lib/server/door";

/** A receipt's report, shown in the browser so that it can be read and printed. */
export function GET(request: Request): Promise<Response> {
  return respond(request, async (caller) => {
    const input = Object.fromEntries(new URL(request.url).searchParams);
    return inertPage(await exportReceiptReport(caller, input as never));
  });
}

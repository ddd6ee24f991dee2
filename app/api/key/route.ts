import { asPem } from "@/lib/formats/receipt/signature";
import { serverPublicKey } from "@/lib/platform/signing-key";
import { attachment } from "@/lib/server/attachment";

export const dynamic = "force-dynamic";

/** Needs no sign-in: whoever is handed a receipt must be able to learn whose it is. */
export function GET(): Response {
  return attachment({ fileName: "quotegate-key.pem", content: asPem(serverPublicKey()) });
}

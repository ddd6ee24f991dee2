import { sha256 } from "@/lib/text/hash";
import { plural } from "@/lib/text/plural";

/** Every write that the server has acknowledged, kept where no fault of the server's can reach. */
export class Ledger {
  constructor(
    /** Each is an upload file's id, a space, and the hash of the bytes that were sent. */
    readonly files = new Set<string>(),
    readonly uploads = new Set<string>(),
    /** By request id. */
    readonly decisions = new Set<string>(),
    /** By batch. */
    readonly approvals = new Set<string>(),
  ) {}

  noteFile(uploadFileId: string, bytes: Uint8Array): void {
    this.files.add(`${uploadFileId} ${sha256(bytes)}`);
  }

  copy(): Ledger {
    const { files, uploads, decisions, approvals } = this;
    return new Ledger(new Set(files), new Set(uploads), new Set(decisions), new Set(approvals));
  }

  describe(): string {
    return [
      plural(this.files.size, "file"),
      plural(this.uploads.size, "upload"),
      plural(this.decisions.size, "decision"),
      plural(this.approvals.size, "approval"),
    ].join(", ");
  }
}

import { rmSync, statfsSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Drill } from "./drill";
import { runProgram } from "./server";

const MEGABYTES = 48;

/** A tmpfs on a folder of the drill's own. Mounting it needs root. */
export class SmallDisk {
  readonly folder: string;
  private readonly filler: string;

  constructor(drill: Drill) {
    this.folder = drill.folder();
    this.filler = path.join(this.folder, "filler");
    runProgram("mount", ["-t", "tmpfs", "-o", `size=${MEGABYTES}m`, "tmpfs", this.folder]);
    drill.atEnd(() => runProgram("umount", ["--lazy", this.folder]));
  }

  fill(bytesLeft = 0): void {
    const { bavail, bsize } = statfsSync(this.folder);
    writeFileSync(this.filler, Buffer.alloc(bavail * bsize - bytesLeft));
  }

  free(): void {
    rmSync(this.filler, { force: true });
  }
}

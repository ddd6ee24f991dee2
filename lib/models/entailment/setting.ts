// Whether the model is on, and which. It is a file, so that the command line needs no database.
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { WORD_SCORER } from "@/lib/checks/support/assess-claim";
import { InputError } from "@/lib/text/input-error";

/** Raise it whenever the same model could give the same claim another score. */
const METHOD_VERSION = 1;

/** In the data folder. */
export const HOME_FOLDER = "entailment";

const storedSchema = z.object({
  name: z.string(),
  /** From `home` if it lies inside, so that a data folder can be moved. */
  folder: z.string(),
  precision: z.enum(["q8", "fp32"]),
  /** The start of the weights' SHA-256. */
  digest: z.string(),
});

export interface EntailmentSetting extends z.infer<typeof storedSchema> {
  /** Holds the setting, transformers.js and downloaded models. */
  home: string;
}

function homeIn(dataDir: string): string {
  return path.join(/* turbopackIgnore: true */ dataDir, HOME_FOLDER);
}

function settingFile(home: string): string {
  return path.join(/* turbopackIgnore: true */ home, "setting.json");
}

/** Null when the model is off. */
export async function readSetting(dataDir: string): Promise<EntailmentSetting | null> {
  const home = homeIn(dataDir);
  try {
    const stored = storedSchema.parse(JSON.parse(await readFile(settingFile(home), "utf8")));
    return {
      ...stored,
      home,
      folder: path.resolve(/* turbopackIgnore: true */ home, stored.folder),
    };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return null;
    throw new InputError(
      `${settingFile(home)} cannot be read. Run "quotegate entailment on" or "quotegate entailment off".`,
    );
  }
}

export async function writeSetting({ home, ...setting }: EntailmentSetting): Promise<void> {
  const isInside = setting.folder.startsWith(home + path.sep);
  const folder = isInside ? path.relative(home, setting.folder) : setting.folder;
  // A running server never sees half a file.
  const draft = `${settingFile(home)}.${process.pid}`;
  await writeFile(draft, JSON.stringify({ ...setting, folder }, null, 2));
  await rename(draft, settingFile(home));
}

export async function removeSetting(dataDir: string): Promise<void> {
  await rm(settingFile(homeIn(dataDir)), { force: true });
}

export function scorerNameOf(setting: EntailmentSetting | null): string {
  if (!setting) return WORD_SCORER;
  return `${setting.name} ${setting.digest}.${METHOD_VERSION} with ${WORD_SCORER}`;
}

import { startOf } from "@/lib/text/whole-characters";

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** A name that stays one harmless file on any system, whatever a person called the thing. */
export function safeFileName(name: string): string {
  const safe = name.replace(/[^\p{L}\p{N}._-]+/gu, "-").replace(/^[.-]+/, "");
  return startOf(safe, 100) || "untitled";
}

/** Two ids may differ only in case, or in characters that a file's name cannot hold. */
export function pathMaker(): (folder: string, name: string, ending: string) => string {
  const taken = new Set<string>();
  return (folder, name, ending) => {
    const stem = `${folder}/${safeFileName(name.normalize("NFC"))}`;
    let path = stem + ending;
    for (let copy = 2; taken.has(path.toLowerCase()); copy += 1) path = `${stem}-${copy}${ending}`;
    taken.add(path.toLowerCase());
    return path;
  };
}

/** With its dot, or empty. */
export function extensionIn(fileName: string): string {
  return /\.[a-z0-9]{1,10}$/i.exec(fileName)?.[0].toLowerCase() ?? "";
}

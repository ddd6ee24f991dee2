import { isClutter } from "@/lib/formats/intake/clutter";
import type { FileKind } from "@/lib/formats/intake/kinds";
import { UPLOAD_LIMITS } from "@/lib/formats/intake/limits";

export interface PickedFile {
  path: string;
  size: number;
  file: File;
  takenAs?: FileKind;
}

function picked(path: string, file: File): PickedFile {
  return { path, size: file.size, file };
}

export function fromChooser(files: Iterable<File>): PickedFile[] {
  const all = Array.from(files, (file) => picked(file.webkitRelativePath || file.name, file));
  return all.filter(({ path }) => !isClutter(path));
}

/** Markdown is the wider reading of pasted text: plain paragraphs come through it unchanged. */
export function fromPaste(name: string, text: string, takenAs?: FileKind): PickedFile {
  const stem = name.trim().replace(/[\\/]/g, "-");
  const path = /\.(?:md|txt|json|csv|tsv)$/i.test(stem) ? stem : `${stem}.md`;
  return { ...picked(path, new File([text], path)), takenAs };
}

/** A folder hands over its entries about a hundred at a time. */
async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => {
      reader.readEntries(resolve, reject);
    });
    if (entries.length === 0) return;
    yield* entries;
  }
}

async function* filesUnder(entry: FileSystemEntry): AsyncGenerator<PickedFile> {
  if (isClutter(entry.name)) return;
  if (entry.isDirectory) {
    for await (const inner of entriesOf(entry as FileSystemDirectoryEntry))
      yield* filesUnder(inner);
    return;
  }
  const file = await new Promise<File>((resolve, reject) => {
    (entry as FileSystemFileEntry).file(resolve, reject);
  });
  yield picked(entry.fullPath.replace(/^\//, ""), file);
}

/** Stops one file past the limit, so that dropping a whole disk is refused at once. */
export async function fromDrop(dropped: DataTransfer): Promise<PickedFile[]> {
  // The browser empties the list as soon as the event is over, so take everything before waiting.
  const entries = Array.from(dropped.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return fromChooser(dropped.files);

  const files: PickedFile[] = [];
  for (const entry of entries) {
    for await (const file of filesUnder(entry)) {
      files.push(file);
      if (files.length > UPLOAD_LIMITS.files) return files;
    }
  }
  return files;
}

function isSameFile(one: File, other: File): boolean {
  return one.size === other.size && one.lastModified === other.lastModified;
}

/** A file picked twice is listed once. Another of the same name goes in a numbered folder. */
export function withMore(listed: PickedFile[], more: PickedFile[]): PickedFile[] {
  const byPath = new Map(listed.map((each) => [each.path, each]));
  for (const added of more) {
    let { path } = added;
    for (let copy = 2; !isSameFile(byPath.get(path)?.file ?? added.file, added.file); copy += 1) {
      path = `(${copy})/${added.path}`;
    }
    byPath.set(path, { ...added, path });
  }
  return [...byPath.values()].sort((one, other) =>
    one.path.localeCompare(other.path, "en", { numeric: true }),
  );
}

import clsx from "clsx";
import { Upload } from "lucide-react";
import { useLayoutEffect, useEffectEvent, useRef, useState } from "react";
import type { ChangeEvent, ReactNode } from "react";
import { AddByAddress } from "@/components/research/collect/add-by-address";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/status";
import { useHydrated } from "@/components/ui/use-hydrated";
import { sizeInWords, UPLOAD_LIMITS } from "@/lib/formats/intake/limits";
import { PasteDialog } from "./paste-dialog";
import { fromChooser, fromDrop, type PickedFile } from "./picked-files";

const { fileBytes, files: mostFiles, totalBytes, unpackedBytes } = UPLOAD_LIMITS;

const LIMITS = `Up to ${sizeInWords(fileBytes)} a file, and ${mostFiles.toLocaleString("en")} files or ${sizeInWords(totalBytes)} an upload. A zip may unpack to ${sizeInWords(unpackedBytes)}.`;

const FORMATS = "PDF, Word, HTML, subtitles, Markdown and text. Lists as JSON, CSV or Excel.";

const NOTHING = "There were no files in that. Hidden and system files are left out.";
const UNREADABLE = "The browser could not read what was dropped. Use one of the buttons instead.";

/** React's types do not know this attribute, which every browser does. */
const WHOLE_FOLDER = { webkitdirectory: "" };

interface DropZoneProps {
  isDisabled: boolean;
  isCompact: boolean;
  onPick: (files: PickedFile[]) => void;
}

export function DropZone({ isDisabled, isCompact, onPick }: DropZoneProps): ReactNode {
  const fileChooser = useRef<HTMLInputElement>(null);
  const folderChooser = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const [isPasting, setPasting] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function pick(files: PickedFile[]): void {
    setProblem(files.length === 0 ? NOTHING : null);
    onPick(files);
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    pick(fromChooser(target.files ?? []));
    // Otherwise choosing the same file again would fire no event.
    target.value = "";
  }

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover" && !isDisabled);
    if (event.type !== "drop" || isDisabled) return;
    fromDrop(event.dataTransfer).then(pick, () => setProblem(UNREADABLE));
  });

  // The whole page takes a drop: one that just missed would have the browser open the file instead.
  // Listens before the paint, so that a drop on what is already shown is never missed.
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  const isInert = !useHydrated() || isDisabled;
  const chooser = { type: "file", hidden: true, disabled: isDisabled, onChange: choose };
  return (
    <div className="space-y-3">
      <div
        className={clsx(
          "flex flex-col items-center gap-3 rounded-xl border border-dashed px-5 text-center",
          isCompact ? "py-5" : "py-11",
          isOver ? "border-accent bg-accent-soft" : "border-field-line bg-surface",
        )}
      >
        {!isCompact && <Upload aria-hidden className="text-muted size-6" />}
        <p className="text-base font-semibold">Drop files, a folder or a zip here</p>
        <div className="flex flex-wrap justify-center gap-2">
          <Button disabled={isInert} onClick={() => fileChooser.current?.click()}>
            Choose files
          </Button>
          <Button disabled={isInert} onClick={() => folderChooser.current?.click()}>
            Choose a folder
          </Button>
          <Button disabled={isInert} onClick={() => setPasting(true)}>
            Paste text
          </Button>
          {/* It leads to another page, which would drop the files that are picked. */}
          {!isCompact && <AddByAddress disabled={isInert} />}
        </div>
        <p className="text-muted text-xs">
          <span className="block">{FORMATS}</span>
          {LIMITS}
        </p>
        <input ref={fileChooser} multiple {...chooser} />
        <input ref={folderChooser} {...chooser} {...WHOLE_FOLDER} />
      </div>
      {problem && <Notice tone="warn">{problem}</Notice>}
      {isPasting && (
        <PasteDialog onAdd={(file) => pick([file])} onClose={() => setPasting(false)} />
      )}
    </div>
  );
}

"use client";

import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/field";
import { useKeysSetting } from "./use-keys";

const KEYS = [
  ["J", "Go to the next task"],
  ["K", "Go to the task before"],
  ["L", "Skip this task, and leave it for later"],
  ["U", "Undo your decision on this task, or else your last one"],
  ["C", "Comment"],
  ["O", "Switch a PDF between its text and its original page"],
  ["?", "Show these keys"],
];

export function KeysDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [isOn, turn] = useKeysSetting();
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl className="grid grid-cols-[2rem_1fr] gap-y-2">
        {KEYS.map(([key, meaning]) => (
          <div key={key} className="contents">
            <dt className="font-semibold">{key}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p className="text-muted my-4">
        Each decision shows its own key on its button. In a note, Enter saves and Shift+Enter starts
        a new line. Ctrl+K searches the project.
      </p>
      <Checkbox
        label="Use single-key shortcuts"
        hint="With them off, Tab and Enter reach everything."
        checked={isOn}
        onChange={(event) => turn(event.target.checked)}
      />
    </Dialog>
  );
}

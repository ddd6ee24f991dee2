import type { ReactNode } from "react";
import { Button, Key } from "@/components/ui/button";
import { plural } from "@/lib/text/plural";
import { keepKey } from "./keys";
import type { PassageChoice } from "./use-passage-choice";

const HINTS = [
  { keys: ["↑", "↓"], meaning: "sentence" },
  { keys: ["←", "→"], meaning: "last word" },
  { keys: ["Shift", "←", "→"], meaning: "first word" },
  { keys: ["Shift", "↓"], meaning: "add a sentence" },
  { keys: ["/"], meaning: "find" },
];

const SPOKEN_HINT =
  "Up and down arrows move by a sentence. Left and right arrows move the end by a word, and with Shift the start. Shift and down adds a sentence. Slash finds. Enter uses the passage and Escape cancels.";

interface ChoiceBarProps {
  choice: PassageChoice;
  isSelecting: boolean;
  selectLabel: string;
  hintId: string;
  onUse: () => void;
  onCancel: () => void;
}

export function ChoiceBar(props: ChoiceBarProps): ReactNode {
  const { choice, isSelecting, selectLabel, hintId, onUse, onCancel } = props;
  return (
    <div
      role="group"
      aria-label="The chosen passage"
      className="border-line bg-canvas space-y-2 border-t px-4 py-2.5"
      // A press here would otherwise clear the selection before its click arrived.
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        keepKey(event);
        if (event.key === "Escape") onCancel();
      }}
    >
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="flex-1 font-medium whitespace-nowrap">
          {!choice.isByMouse && <span className="sr-only">{choice.text} </span>}
          {choice.passage ? `${plural(choice.words, "word")} selected` : "Select a passage"}
        </p>
        <Button size="small" aria-keyshortcuts="Escape" onClick={onCancel}>
          Cancel <Key>Esc</Key>
        </Button>
        <Button
          size="small"
          variant="primary"
          aria-keyshortcuts="Enter"
          disabled={!choice.passage}
          onClick={onUse}
        >
          {selectLabel} <Key>Enter</Key>
        </Button>
      </div>
      {isSelecting && (
        <>
          <p id={hintId} className="sr-only">
            {SPOKEN_HINT}
          </p>
          <p aria-hidden className="text-muted flex flex-wrap gap-x-3.5 gap-y-1 text-xs">
            {HINTS.map(({ keys, meaning }) => (
              <span key={meaning} className="inline-flex items-center gap-1">
                {keys.map((key) => (
                  <Key key={key}>{key}</Key>
                ))}
                {meaning}
              </span>
            ))}
          </p>
        </>
      )}
    </div>
  );
}

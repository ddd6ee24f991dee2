"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { Button, Key } from "@/components/ui/button";
import { useKeys } from "./use-keys";

export interface Command {
  key: string;
  label: string;
  run: () => void;
}

/** Commands that do not apply can be left in the list as `false`. */
export type Commands = (Command | false | null | undefined)[];

interface CommandBarProps {
  commands: Commands;
  /** While a card is loading, a key must not decide it unseen. */
  isPaused: boolean;
}

/** One definition gives each decision its button and its key. The first is the usual one. */
export function CommandBar({ commands, isPaused }: CommandBarProps): ReactNode {
  const offered = commands.filter((command): command is Command => Boolean(command));
  useKeys(isPaused ? {} : Object.fromEntries(offered.map(({ key, run }) => [key, run])));
  return (
    <div className="flex flex-wrap gap-1.5">
      {offered.map(({ key, label, run }, index) => (
        <Button
          key={key}
          variant={index === 0 ? "primary" : "plain"}
          size={index === 0 ? "regular" : "small"}
          aria-keyshortcuts={key}
          className={clsx(
            "max-w-full grow justify-between! wrap-anywhere text-left",
            index === 0 && "w-full",
          )}
          onClick={() => {
            if (!isPaused) run();
          }}
        >
          {label} <Key>{key}</Key>
        </Button>
      ))}
    </div>
  );
}

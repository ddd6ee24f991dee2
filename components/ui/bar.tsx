import clsx from "clsx";
import type { ReactNode } from "react";

const FILLS = {
  good: "bg-good-bar",
  warn: "bg-warn-bar",
  bad: "bg-bad-bar",
  accent: "bg-accent",
  rest: "bg-line",
};

interface BarProps {
  parts: { fill: keyof typeof FILLS; count: number }[];
  className?: string;
}

/** Decoration: always put the same counts beside it in words. */
export function Bar({ parts, className }: BarProps): ReactNode {
  return (
    <div aria-hidden className={clsx("bg-line flex h-1.5 overflow-hidden rounded-full", className)}>
      {parts.map(({ fill, count }) => (
        <div key={fill} className={FILLS[fill]} style={{ flexGrow: count }} />
      ))}
    </div>
  );
}

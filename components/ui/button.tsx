import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "./link";

interface Look {
  variant?: "primary" | "plain" | "danger" | "quiet";
  size?: "small" | "regular";
}

const VARIANTS = {
  primary: "border-accent bg-accent text-on-accent hover:bg-accent-hover",
  plain: "border-line-strong bg-surface hover:bg-sunken",
  danger: "border-line-strong bg-surface text-bad hover:bg-bad-soft",
  quiet: "border-transparent text-muted hover:bg-sunken hover:text-ink",
};

export function buttonClass({ variant = "plain", size = "regular" }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-2 rounded-lg border font-medium",
    "disabled:border-transparent disabled:bg-sunken disabled:text-muted",
    size === "small" ? "min-h-8 px-2.5 text-[0.8125rem]" : "min-h-9.5 px-3.5",
    VARIANTS[variant],
  );
}

export function Button({
  variant,
  size,
  className,
  ...rest
}: Look & ComponentProps<"button">): ReactNode {
  const classes = clsx(buttonClass({ variant, size }), className);
  return <button type="button" className={classes} {...rest} />;
}

export function ButtonLink({
  variant,
  size,
  className,
  ...rest
}: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={clsx(buttonClass({ variant, size }), className)} {...rest} />;
}

/** Hidden from screen readers, which get the key from `aria-keyshortcuts` on the control. */
export function Key({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="inline-block min-w-5 rounded border border-current/35 px-1 text-center font-sans text-[0.7rem] leading-[1.1rem] font-medium"
    >
      {children}
    </kbd>
  );
}

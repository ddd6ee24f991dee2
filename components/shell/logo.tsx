import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

interface LogoProps {
  href?: string;
  /** Keeps only the mark on a phone, where the project's name needs the room. */
  isCompact?: boolean;
}

export function Logo({ href = "/", isCompact }: LogoProps): ReactNode {
  return (
    <Link href={href} className="flex min-h-8 min-w-6 shrink-0 items-center gap-1 font-semibold">
      <span aria-hidden className="text-accent h-4 font-serif text-3xl leading-[0.95] font-bold">
        “
      </span>
      <span className={clsx(isCompact && "max-sm:sr-only")}>Quotegate</span>
    </Link>
  );
}

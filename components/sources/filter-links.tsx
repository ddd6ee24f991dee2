import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

export interface Filter {
  name: string;
  count: number;
  href: string;
  isCurrent: boolean;
}

export function FilterLinks({ label, filters }: { label: string; filters: Filter[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1">
      {filters.map(({ name, count, href, isCurrent }) => (
        <Link
          key={name}
          href={href}
          scroll={false}
          aria-current={isCurrent ? "true" : undefined}
          className={clsx(
            "rounded-lg px-2.5 py-1.5 text-[0.8125rem] leading-4.5 whitespace-nowrap",
            isCurrent ? "bg-sunken text-ink font-semibold" : "text-muted hover:text-ink",
          )}
        >
          {name} <span className="font-normal tabular-nums">{count.toLocaleString("en")}</span>
        </Link>
      ))}
    </nav>
  );
}

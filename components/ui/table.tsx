import clsx from "clsx";
import type { ReactNode } from "react";
import { withQuery } from "@/lib/features/projects/paths";
import type { Paging } from "@/lib/platform/paging";
import { buttonClass } from "./button";
import { Link } from "./link";

interface TableProps {
  label: string;
  columns: string[];
  /** For rows whose last cell says the most, and whose cells need no headings. */
  stacksOnPhone?: boolean;
  /** `tr` elements with plain `td` cells. */
  children: ReactNode;
}

const STACKED = clsx(
  "max-sm:[&_thead]:sr-only max-sm:[&_td]:p-0",
  "max-sm:[&_tr]:flex max-sm:[&_tr]:flex-wrap max-sm:[&_tr]:gap-x-2 max-sm:[&_tr]:px-4.5 max-sm:[&_tr]:py-2.5",
);

export function Table({ label, columns, stacksOnPhone, children }: TableProps): ReactNode {
  return (
    // Focusable, so that a keyboard can scroll it on a narrow screen.
    <div role="group" aria-label={label} tabIndex={0} className="overflow-x-auto -outline-offset-2">
      <table
        aria-label={label}
        className={clsx("w-full text-left [&_td]:px-4.5 [&_td]:py-2.5", stacksOnPhone && STACKED)}
      >
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col" className="eyebrow px-4.5 py-2.5 whitespace-nowrap">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="[&>tr]:border-line [&>tr]:border-t">{children}</tbody>
      </table>
    </div>
  );
}

interface PagerProps {
  page: Paging;
  path: string;
  /** Kept in the address from page to page. */
  query?: Record<string, string | undefined>;
  /** The id of the list, where it is far down its page. */
  anchor?: string;
}

export function Pager({
  page: { page, pages, total },
  path,
  query,
  anchor,
}: PagerProps): ReactNode {
  if (pages === 1 && page === 1) return null;
  const hash = anchor ? `#${anchor}` : "";
  const step = (label: string, to: number): ReactNode => (
    <Link
      href={withQuery(path, { ...query, page: to }) + hash}
      className={buttonClass({ size: "small" })}
    >
      {label}
    </Link>
  );
  return (
    <nav aria-label="Pages" className="border-line flex items-center gap-2 border-t px-4.5 py-2.5">
      <p className="text-muted flex-1 text-xs">
        Page {page} of {pages} · {total.toLocaleString("en")} in all
      </p>
      {page > 1 && step("Previous", Math.min(page - 1, pages))}
      {page < pages && step("Next", page + 1)}
    </nav>
  );
}

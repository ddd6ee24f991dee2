"use client";

import clsx from "clsx";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { CONTROL_CLASS } from "@/components/ui/field";
import type { Category } from "@/lib/checks/chapter/manual-pass";
import { CLAIM_FILTERS } from "@/lib/features/chapters/views/claim-filters";
import type { ClaimQuery } from "@/lib/features/chapters/views/list-claims";
import { withQuery } from "@/lib/features/projects/paths";

const ORDERS = { text: "In order", support: "Least support first" };
const CONTROL = clsx(CONTROL_CLASS, "min-w-0 flex-1 basis-36 px-2! py-1.5! text-[0.8125rem]");

interface ClaimFiltersProps {
  path: string;
  query: ClaimQuery;
  categories: Category[];
}

/** They live in the address, so a filtered list can be linked to. */
export function ClaimFilters({ path, query, categories }: ClaimFiltersProps): ReactNode {
  const router = useRouter();
  const apply = (changes: Record<string, string>): void =>
    router.replace(withQuery(path, { ...query, ...changes }), { scroll: false });
  const list = (name: keyof ClaimQuery, label: string, options: string[][]): ReactNode => (
    <select
      aria-label={label}
      className={CONTROL}
      value={query[name]}
      onChange={(event) => apply({ [name]: event.target.value })}
    >
      {options.map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </select>
  );
  return (
    <div
      role="search"
      aria-label="Filter the claims"
      className="border-line flex flex-wrap gap-2 border-b px-4.5 py-2.5"
    >
      {list("show", "Show", Object.entries(CLAIM_FILTERS))}
      {list("category", "Category", [
        ["", "Any category"],
        ...categories.map(({ key, name }) => [key, name]),
      ])}
      {list("order", "Order", Object.entries(ORDERS))}
      <input
        type="search"
        dir="auto"
        aria-label="Words or a source’s id"
        placeholder="Words or a source’s id"
        className={CONTROL}
        defaultValue={query.words}
        onChange={(event) => apply({ words: event.target.value })}
      />
    </div>
  );
}

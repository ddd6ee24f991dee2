import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { SEARCH_GROUPS, type SearchGroup } from "@/lib/features/search/groups";
import type { Hit } from "@/lib/features/search/hits";
import type { FoundGroup } from "@/lib/features/search/search-project";

/** A hit to open, or the rest of a group to show. */
export type Choice = { group: SearchGroup; hit: Hit | null };

export function choicesIn(found: FoundGroup[], offersMore: boolean): Choice[] {
  return found.flatMap(({ group, hits, hasMore }) => {
    const more = hasMore && offersMore ? [null] : [];
    return [...hits, ...more].map((hit) => ({ group, hit }));
  });
}

function HitWords({ group, hit }: Choice): ReactNode {
  if (!hit) return <span className="text-accent text-xs font-medium">Show more of these</span>;
  const isSourcesWords = group === "quotes" || group === "passages";
  return (
    <>
      <p dir="auto" className={clsx("line-clamp-2", isSourcesWords && "font-serif text-[0.95rem]")}>
        {hit.text.map(({ text, isMatch }, index) =>
          isMatch ? (
            <mark key={index} className="bg-transparent font-bold text-inherit">
              {text}
            </mark>
          ) : (
            text
          ),
        )}
      </p>
      <p className="text-muted truncate text-xs">
        <bdi>{hit.place}</bdi>
      </p>
    </>
  );
}

interface ResultListProps {
  id: string;
  choices: Choice[];
  /** An index of `choices`. Each option's id is the list's, a dash and its index. */
  active: number;
  onChoose: (choice: Choice) => void;
}

export function ResultList({ id, choices, active, onChoose }: ResultListProps): ReactNode {
  const activeOption = useRef<HTMLDivElement>(null);
  useEffect(() => {
    activeOption.current?.scrollIntoView({ block: "nearest" });
  }, [active]);

  const option = (choice: Choice, index: number): ReactNode => (
    <div
      key={index}
      id={`${id}-${index}`}
      ref={index === active ? activeOption : null}
      role="option"
      aria-selected={index === active}
      className="hover:bg-sunken aria-selected:bg-accent-soft cursor-pointer scroll-mt-8 rounded-lg px-3 py-1.5"
      onClick={() => onChoose(choice)}
    >
      <HitWords {...choice} />
    </div>
  );
  return (
    <div
      id={id}
      role="listbox"
      aria-label="Results"
      hidden={choices.length === 0}
      className="-mx-3 max-h-[58dvh] overflow-y-auto"
    >
      {[...new Set(choices.map(({ group }) => group))].map((group) => (
        <div key={group} role="group" aria-label={SEARCH_GROUPS[group]}>
          <p aria-hidden className="eyebrow px-3 pt-2.5 pb-1">
            {SEARCH_GROUPS[group]}
          </p>
          {choices.map((choice, index) => choice.group === group && option(choice, index))}
        </div>
      ))}
    </div>
  );
}

import { ChevronLeft, ChevronRight, Minus, Plus, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { PageSummary } from "@/lib/features/sources/list-pages";
import { pageNamed } from "../page-position";

/** As multiples of the pane's width. */
export const ZOOMS = [0.5, 0.75, 1, 1.25, 1.5, 2, 3];

interface PageControlsProps {
  pages: PageSummary[];
  page: number;
  onTurn: (page: number) => void;
  zoom: number;
  onZoom: (zoom: number) => void;
  /** Given while the passage is on another page. */
  onReturn?: () => void;
}

interface StepButtonProps {
  label: string;
  Icon: LucideIcon;
  /** Where the step leads; undefined at the end. */
  to: number | undefined;
  onStep: (to: number) => void;
}

/** Never `disabled`, which would drop the keyboard's focus on reaching the last page. */
function StepButton({ label, Icon, to, onStep }: StepButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={to === undefined}
      className="hover:bg-sunken grid size-7 place-items-center rounded-md aria-disabled:opacity-40"
      onClick={() => to !== undefined && onStep(to)}
    >
      <Icon aria-hidden className="size-4" />
    </button>
  );
}

export function PageControls({
  pages,
  page,
  onTurn,
  zoom,
  onZoom,
  onReturn,
}: PageControlsProps): ReactNode {
  const label = pages[page - 1]?.label ?? "";
  const step = ZOOMS.indexOf(zoom);
  return (
    <div className="border-line text-muted flex min-h-10 flex-wrap items-center gap-1 border-b px-3 text-[0.8125rem]">
      <StepButton
        label="Previous page"
        Icon={ChevronLeft}
        to={page > 1 ? page - 1 : undefined}
        onStep={onTurn}
      />
      <input
        // Redrawn with the page's own number whenever the page turns.
        key={page}
        aria-label="Go to page"
        defaultValue={label}
        className="border-field-line bg-surface text-ink h-7 w-16 rounded-md border text-center tabular-nums"
        onFocus={(event) => event.target.select()}
        onBlur={(event) => (event.target.value = label)}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== "Enter") return;
          onTurn(pageNamed(pages, currentTarget.value) ?? page);
          currentTarget.value = label;
        }}
      />
      <StepButton
        label="Next page"
        Icon={ChevronRight}
        to={page < pages.length ? page + 1 : undefined}
        onStep={onTurn}
      />
      <div className="flex-1 text-center">
        {onReturn && (
          <Button size="small" onClick={onReturn}>
            Back to the passage
          </Button>
        )}
      </div>
      <StepButton label="Zoom out" Icon={Minus} to={ZOOMS[step - 1]} onStep={onZoom} />
      <span className="w-10 text-center tabular-nums">{zoom * 100}%</span>
      <StepButton label="Zoom in" Icon={Plus} to={ZOOMS[step + 1]} onStep={onZoom} />
    </div>
  );
}

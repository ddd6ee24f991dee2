import clsx from "clsx";
import { lazy, Suspense, type ReactNode } from "react";
import type { OriginalViewProps } from "./original/original-view";

const OriginalView = lazy(async () => ({
  default: (await import("./original/original-view")).OriginalView,
}));

interface ViewLayoutProps {
  /** Null while only the text is wanted. */
  original: OriginalViewProps | null;
  /** The reader has reached for the text, to scroll it or to choose from it. */
  onTouchText: () => void;
  children: ReactNode;
}

/** The original stands beside the text in a wide pane. In a narrow one it covers the text, which keeps its place. */
export function ViewLayout({ original, onTouchText, children }: ViewLayoutProps): ReactNode {
  return (
    <div className="relative flex min-h-0 flex-1">
      <div
        className={clsx("relative min-w-0 flex-1", original && "invisible @5xl:visible")}
        onWheelCapture={onTouchText}
        onPointerDownCapture={onTouchText}
        onKeyDownCapture={onTouchText}
      >
        {children}
      </div>
      {original && (
        <div className="border-line absolute inset-0 @5xl:static @5xl:w-[55%] @5xl:border-s">
          <Suspense fallback={<p className="text-muted p-7 text-sm">Loading the page…</p>}>
            <OriginalView {...original} />
          </Suspense>
        </div>
      )}
    </div>
  );
}

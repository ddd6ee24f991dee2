import { Component, type ReactNode, type RefObject } from "react";

interface KeepPlaceProps {
  scroller: RefObject<HTMLElement | null>;
  /** Changes when windows come or go. */
  drawnKey: string;
  children: ReactNode;
}

type Places = { element: Element; top: number }[];

/**
 * Holds the text still while windows above it come and go. Browsers do that by themselves only in
 * part: Safari not at all, and none at the very top. It is a class because only a class can measure
 * the page just before React changes it.
 */
export class KeepPlace extends Component<KeepPlaceProps, object, Places> {
  override getSnapshotBeforeUpdate(previous: KeepPlaceProps): Places {
    const { scroller, drawnKey } = this.props;
    if (previous.drawnKey === drawnKey) return [];
    const windows = scroller.current?.querySelectorAll("[data-window]") ?? [];
    return Array.from(windows, (element) => ({
      element,
      top: element.getBoundingClientRect().top,
    }));
  }

  override componentDidUpdate(_props: KeepPlaceProps, _state: object, places: Places): void {
    const kept = places.find(({ element }) => element.isConnected);
    if (!kept) return;
    const shift = kept.element.getBoundingClientRect().top - kept.top;
    if (Math.abs(shift) >= 1) this.props.scroller.current?.scrollBy(0, shift);
  }

  override render(): ReactNode {
    return this.props.children;
  }
}

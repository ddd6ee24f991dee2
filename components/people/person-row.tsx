import type { ReactNode } from "react";

interface PersonRowProps {
  name: string;
  isMe?: boolean;
  /** Small print under the name. */
  detail: ReactNode;
  /** Their roles or standing. */
  children?: ReactNode;
  actions?: ReactNode;
}

/** An item of a list of people. Unlike a table's row, it wraps on a phone with its buttons in view. */
export function PersonRow({ name, isMe, detail, children, actions }: PersonRowProps): ReactNode {
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 px-4.5 py-2.5 sm:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_6rem]">
      <div>
        <p className="font-medium">
          <bdi>{name}</bdi> {isMe && <span className="text-muted font-normal">(you)</span>}
        </p>
        <p className="text-muted text-xs">{detail}</p>
      </div>
      <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1 empty:max-sm:hidden max-sm:order-last max-sm:col-span-2">
        {children}
      </div>
      <div className="flex justify-end">{actions}</div>
    </li>
  );
}

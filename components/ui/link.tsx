// eslint-disable-next-line no-restricted-imports -- Every other file takes its links from here.
import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

/** Next would have the server begin every page that a link in view leads to, and a list has fifty. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}

import type { ReactNode } from "react";
import type { CallError } from "./call";
import { Notice } from "./status";

export function ErrorNotice({ error }: { error: CallError | null }): ReactNode {
  if (!error) return null;
  if (error.code !== "signed-out") return <Notice tone="bad">{error.message}</Notice>;
  return (
    <Notice tone="bad">
      Your sign-in has ended, so this was not saved.{" "}
      <a className="link" href="/sign-in" target="_blank">
        Sign in again in a new tab
      </a>
      , then come back and try again. What you typed is still here.
    </Notice>
  );
}

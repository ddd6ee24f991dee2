"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { Button } from "./button";
import { ErrorNotice } from "./error-notice";
import { useAction } from "./use-action";
import { useHydrated } from "./use-hydrated";

/** What was entered, by the `name` of each field. */
export interface FormValues {
  text: (name: string) => string;
  /** The values of the ticked checkboxes. */
  ticked: (name: string) => string[];
}

interface FormProps {
  submitLabel: string;
  onSubmit: (values: FormValues, form: HTMLFormElement) => Promise<unknown>;
  /** Adds a Cancel button and lays the buttons out as a dialog's. */
  onCancel?: () => void;
  onChange?: () => void;
  /** The look of the submit button. */
  variant?: "primary" | "plain" | "danger";
  /** Shown beside the button, such as word that the form was saved. */
  status?: ReactNode;
  children: ReactNode;
}

export function valuesOf(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  const all = (name: string): string[] =>
    data.getAll(name).filter((value) => typeof value === "string");
  return { text: (name) => all(name)[0] ?? "", ticked: all };
}

/** Its fields keep their own values, so nothing typed before the scripts arrive is lost. */
export function Form(props: FormProps): ReactNode {
  const {
    submitLabel,
    onSubmit,
    onCancel,
    onChange,
    variant = "primary",
    status,
    children,
  } = props;
  const action = useAction();
  const isHydrated = useHydrated();

  return (
    <form
      // Were the browser ever to send it by itself, a GET would put a password in the address.
      method="post"
      className="space-y-4"
      onChange={onChange}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        void action.run(() => onSubmit(valuesOf(form), form));
      }}
    >
      {children}
      <ErrorNotice error={action.error} />
      <div className={clsx("flex flex-wrap items-center gap-2", onCancel && "justify-end")}>
        {onCancel && <Button onClick={onCancel}>Cancel</Button>}
        <Button type="submit" variant={variant} disabled={!isHydrated} aria-busy={action.isBusy}>
          {submitLabel}
        </Button>
        {status !== undefined && <p role="status">{!action.error && status}</p>}
      </div>
    </form>
  );
}

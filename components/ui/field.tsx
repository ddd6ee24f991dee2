import clsx from "clsx";
import { useId, type ComponentProps, type ReactNode } from "react";

export const CONTROL_CLASS =
  "rounded-lg border border-field-line bg-surface px-3 py-2 placeholder:text-muted focus-visible:outline-offset-0 disabled:bg-sunken";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

interface ControlProps {
  id: string;
  "aria-describedby": string | undefined;
}

function Field({
  label,
  hint,
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className="flex flex-col gap-1.5">
      <label htmlFor={id} className="font-medium">
        {label}
      </label>
      {control({ id, "aria-describedby": hintId })}
      {hint && (
        <p id={hintId} className="text-muted text-xs">
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  className,
  ...rest
}: Labelled & ComponentProps<"input">): ReactNode {
  const control = (props: ControlProps): ReactNode => (
    <input dir="auto" className={clsx(CONTROL_CLASS, className)} {...props} {...rest} />
  );
  return <Field label={label} hint={hint} control={control} />;
}

export function TextArea({
  label,
  hint,
  className,
  ...rest
}: Labelled & ComponentProps<"textarea">): ReactNode {
  const control = (props: ControlProps): ReactNode => (
    <textarea dir="auto" rows={3} className={clsx(CONTROL_CLASS, className)} {...props} {...rest} />
  );
  return <Field label={label} hint={hint} control={control} />;
}

export function SelectField({
  label,
  hint,
  className,
  ...rest
}: Labelled & ComponentProps<"select">): ReactNode {
  const control = (props: ControlProps): ReactNode => (
    <select className={clsx(CONTROL_CLASS, className)} {...props} {...rest} />
  );
  return <Field label={label} hint={hint} control={control} />;
}

export function Checkbox({ label, hint, ...rest }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex items-start gap-2.5 py-1">
      <input type="checkbox" className="mt-0.5 shrink-0" {...rest} />
      <span>
        <span className="font-medium">{label}</span>
        {hint && <span className="text-muted block text-xs">{hint}</span>}
      </span>
    </label>
  );
}

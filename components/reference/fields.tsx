import type { ReactNode } from "react";
import type { Field } from "@/lib/server/api/reference";

export function Code({ children }: { children: ReactNode }): ReactNode {
  return <code className="bg-sunken rounded px-1 text-xs wrap-anywhere">{children}</code>;
}

/** The descriptions are also OpenAPI's, where backticks mark code. */
export function WithCode({ text }: { text: string }): ReactNode {
  return text
    .split("`")
    .map((part, index) => (index % 2 === 0 ? part : <Code key={index}>{part}</Code>));
}

export function ShapeLink({ name, children }: { name: string; children?: ReactNode }): ReactNode {
  return (
    <a href={`#${name}`} className="link">
      {children ?? name}
    </a>
  );
}

function FieldRow({ field }: { field: Field & { place?: string } }): ReactNode {
  const { name, type, shape, choices, isRequired, description, place } = field;
  return (
    <div className="grid gap-x-5 px-4.5 py-2 sm:grid-cols-[15rem_minmax(0,1fr)]">
      <dt className="font-mono text-xs leading-5 font-medium wrap-anywhere">{name}</dt>
      <dd className="space-y-0.5">
        <p className="text-muted">
          {shape ? <ShapeLink name={shape}>{type}</ShapeLink> : type}
          {!isRequired && ", optional"}
          {place && `, in the ${place}`}
          {choices.length > 0 && (
            <WithCode text={`: ${choices.map((choice) => `\`${choice}\``).join(", ")}`} />
          )}
        </p>
        {description && (
          <p>
            <WithCode text={description} />
          </p>
        )}
      </dd>
    </div>
  );
}

export function Fields({ fields }: { fields: Field[] }): ReactNode {
  if (fields.length === 0) return null;
  return (
    <dl className="divide-line border-line divide-y border-t">
      {fields.map((field) => (
        <FieldRow key={field.name} field={field} />
      ))}
    </dl>
  );
}

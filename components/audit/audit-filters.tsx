import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { SelectField, TextField } from "@/components/ui/field";
import type { ActivityFilter } from "@/lib/features/tasks/activity-filter";
import type { ActivityChoices } from "@/lib/features/tasks/list-activity-choices";

const CONTROL = "h-9 w-full min-w-0 px-2! py-1! text-[0.8125rem]";

interface AuditFiltersProps {
  path: string;
  filter: ActivityFilter;
  choices: ActivityChoices;
}

/** A plain form, so the filters live in the address and a filtered log can be linked to. */
export function AuditFilters({ path, filter, choices }: AuditFiltersProps): ReactNode {
  const list = (field: keyof ActivityChoices, label: string, any: string): ReactNode => {
    const chosen = filter[field] ?? "";
    const offered = new Map([["", any], ...choices[field]]);
    if (!offered.has(chosen)) offered.set(chosen, "The one in the link");
    return (
      <SelectField
        label={label}
        name={field === "scopeId" ? "scope" : field}
        defaultValue={chosen}
        className={CONTROL}
      >
        {[...offered].map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </SelectField>
    );
  };
  const day = (name: "from" | "to", label: string): ReactNode => (
    <TextField
      label={label}
      name={name}
      type="date"
      defaultValue={filter[name]}
      className={CONTROL}
    />
  );
  return (
    <form
      // The fields keep their own values, so a new address must make new fields.
      key={JSON.stringify(filter)}
      action={path}
      role="search"
      aria-label="Filter the events"
      className="border-line grid grid-cols-2 items-end gap-3 border-b px-4.5 py-3 text-xs sm:grid-cols-3 lg:grid-cols-[repeat(5,minmax(0,1fr))_auto]"
    >
      {list("scopeId", "Batch or chapter", "Any")}
      {list("who", "Who", "Anyone")}
      {list("topic", "About", "Anything")}
      {day("from", "From (UTC)")}
      {day("to", "To (UTC)")}
      <div className="flex gap-2 pb-0.5">
        <Button type="submit" size="small">
          Filter
        </Button>
        {Object.values(filter).some(Boolean) && (
          <ButtonLink href={path} size="small" variant="quiet">
            Clear
          </ButtonLink>
        )}
      </div>
    </form>
  );
}

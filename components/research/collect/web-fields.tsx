import type { ComponentProps, ReactNode } from "react";
import { TextArea, TextField } from "@/components/ui/field";
import { COLLECT_LIMITS, USUAL_CRAWL_PAGES } from "@/lib/features/research/collect/limits";
import { BLOCKED_HOSTS, SEARCH_BUDGET } from "@/lib/web/search/plan";

/** Not `type="url"`, which would turn down an address typed without its scheme. */
export const ADDRESS_FIELD = {
  dir: "ltr",
  inputMode: "url",
  autoCapitalize: "none",
  spellCheck: false,
} as const;

function CountField(props: ComponentProps<typeof TextField>): ReactNode {
  return <TextField type="number" min={1} required className="w-28" {...props} />;
}

export function AddressesField(props: { "data-autofocus"?: boolean }): ReactNode {
  return (
    <TextArea
      {...ADDRESS_FIELD}
      {...props}
      label="Addresses"
      name="addresses"
      rows={4}
      required
      placeholder="https://example.org/report"
      hint={`One a line, up to ${COLLECT_LIMITS.addresses}. Web pages, PDF, Word, subtitles and text can be read.`}
    />
  );
}

export function CrawlFields(): ReactNode {
  return (
    <>
      <TextField
        {...ADDRESS_FIELD}
        label="Start at"
        name="crawlAddress"
        required
        placeholder="https://example.org/customers"
        hint="Pages beneath this address come first, then the rest of the site."
      />
      <CountField
        label="Most pages"
        name="crawlPages"
        max={COLLECT_LIMITS.crawlPages}
        defaultValue={USUAL_CRAWL_PAGES}
        hint="About one a second, and none that the site closes to programs."
      />
    </>
  );
}

export function SearchFields(): ReactNode {
  return (
    <>
      <TextArea
        label="Queries (optional)"
        name="searchQueries"
        rows={2}
        hint="One a line. Left empty, they follow from your question. A model, if there is one, adds its own."
      />
      <div className="flex flex-wrap gap-4">
        <CountField
          label="Most searches"
          name="maxSearches"
          max={COLLECT_LIMITS.searches}
          defaultValue={SEARCH_BUDGET.maxSearches}
        />
        <CountField
          label="Most pages read"
          name="maxReads"
          max={COLLECT_LIMITS.reads}
          defaultValue={SEARCH_BUDGET.maxReads}
        />
      </div>
      <TextArea
        {...ADDRESS_FIELD}
        label="Sites never to read"
        name="blockedHosts"
        defaultValue={BLOCKED_HOSTS.join(", ")}
        hint="Social networks, job sites, app stores and directories, each with its subdomains."
      />
    </>
  );
}

import type { ComponentProps, ReactNode } from "react";
import { Checkbox } from "@/components/ui/field";
import { plural } from "@/lib/text/plural";
import type { CollectOptions } from "@/lib/features/research/collect/collect-options";
import { Way } from "./way";
import { AddressesField, CrawlFields, SearchFields } from "./web-fields";

function searchWay({ searchHost }: CollectOptions): Partial<ComponentProps<typeof Way>> {
  if (searchHost !== null) return { hint: `Queries are sent to ${searchHost}.` };
  return { hint: "An administrator must first connect a search service.", isDisabled: true };
}

/** A section of a `Form`, read with `pageChoiceFrom`. `options` come from `getCollectOptions`. */
export function PageChoiceFields({ options }: { options: CollectOptions }): ReactNode {
  const { admittedSources, candidateSources } = options;
  const hasSources = admittedSources + candidateSources > 0;
  return (
    <fieldset className="min-w-0 space-y-1">
      <legend className="mb-1 font-medium">Which pages</legend>
      <Way
        value="sources"
        label="This project’s sources"
        hint={hasSources ? `${plural(admittedSources, "source")} admitted.` : "It has none yet."}
        isDisabled={!hasSources}
        startsTicked={hasSources}
      >
        {candidateSources > 0 && (
          <Checkbox
            name="withCandidates"
            label={`Also the ${plural(candidateSources, "source")} not yet admitted`}
            defaultChecked={admittedSources === 0}
          />
        )}
      </Way>
      <Way value="addresses" label="A list of addresses">
        <AddressesField />
      </Way>
      <Way value="crawl" label="A whole site" hint="Found by its sitemap and its links.">
        <CrawlFields />
      </Way>
      <Way value="search" label="A web search" {...searchWay(options)}>
        <SearchFields />
      </Way>
      <p className="text-muted pt-1 text-xs">
        Each page that is fetched is kept as a candidate source, with its address and time.
      </p>
    </fieldset>
  );
}

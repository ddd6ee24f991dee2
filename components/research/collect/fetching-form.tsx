"use client";

import { useState, type ReactNode } from "react";
import { call } from "@/components/ui/call";
import { TextArea, TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { Badge } from "@/components/ui/status";
import { TestButton } from "@/components/ui/test-button";
import type { ShownFetchSettings } from "@/lib/features/research/collect/administer-fetching";
import { splitHosts } from "@/lib/web/host-list";
import { ADDRESS_FIELD } from "./web-fields";

const FIXED = "The server’s environment sets this. Change it there.";

export function FetchingForm({ settings }: { settings: ShownFetchSettings }): ReactNode {
  const { allowedHosts, searchAddress, isFromEnvironment: isFixed } = settings;
  const [isSaved, setSaved] = useState(false);

  async function save({ text }: FormValues): Promise<void> {
    await call("saveFetchSettings", {
      allowedHosts: splitHosts(text("allowedHosts")),
      searchAddress: text("searchAddress").trim() || null,
    });
    setSaved(true);
  }

  function test(values: FormValues | null): Promise<{ works: boolean; message: string }> {
    const typed = isFixed.searchAddress ? searchAddress : values?.text("searchAddress");
    return call("testSearchService", { searchAddress: typed ?? "" });
  }

  return (
    <Form
      submitLabel="Save"
      onSubmit={save}
      onChange={() => setSaved(false)}
      status={isSaved && <Badge tone="good">Saved</Badge>}
    >
      <TextArea
        {...ADDRESS_FIELD}
        label="Allowed hosts"
        name="allowedHosts"
        rows={4}
        defaultValue={allowedHosts.join("\n")}
        disabled={isFixed.allowedHosts}
        hint={
          isFixed.allowedHosts
            ? FIXED
            : "Only for sites inside your own network. One a line, such as wiki.example.org, wiki.example.org:8443 or *.example.org. Anyone with an account can then read them through Quotegate."
        }
      />
      <TextField
        {...ADDRESS_FIELD}
        label="Address of a SearXNG search service"
        name="searchAddress"
        defaultValue={searchAddress ?? ""}
        disabled={isFixed.searchAddress}
        hint={
          isFixed.searchAddress
            ? FIXED
            : "Leave it empty for no web search. It may be inside your network, and need not be listed above."
        }
      />
      <TestButton test={test} whileWaiting="Searching for one word…">
        Test the search
      </TestButton>
    </Form>
  );
}

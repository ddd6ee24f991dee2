"use client";

import { useRouter } from "next/navigation";
import { useState, type ComponentProps, type ReactNode } from "react";
import { useProject } from "@/components/shell/project-context";
import { call, newRequestId } from "@/components/ui/call";
import { Dialog } from "@/components/ui/dialog";
import { DialogButton } from "@/components/ui/dialog-button";
import { TextField } from "@/components/ui/field";
import { Form, type FormValues } from "@/components/ui/form";
import { splitAddresses } from "@/lib/web/addresses";
import { crawlFrom } from "./choice-from-form";
import { ADDRESS_FIELD, AddressesField, CrawlFields } from "./web-fields";

/** The source that the page is to be a version of. */
interface Target {
  id: string;
  label: string;
  address?: string;
}

type Scope = "pages" | "site";

const SCOPES: [Scope, string][] = [
  ["pages", "These pages"],
  ["site", "A whole site"],
];

function PagesOrSite(): ReactNode {
  const [scope, setScope] = useState<Scope>("pages");
  return (
    <>
      <div role="radiogroup" aria-label="What to fetch" className="flex flex-wrap gap-x-5">
        {SCOPES.map(([value, label]) => (
          <label key={value} className="flex items-center gap-2 py-1 font-medium">
            <input
              type="radio"
              name="scope"
              value={value}
              checked={scope === value}
              onChange={() => setScope(value)}
            />
            {label}
          </label>
        ))}
      </div>
      {SCOPES.map(([value]) => (
        <fieldset
          key={value}
          hidden={scope !== value}
          disabled={scope !== value}
          className="min-w-0 space-y-4"
        >
          {value === "pages" ? <AddressesField data-autofocus /> : <CrawlFields />}
        </fieldset>
      ))}
    </>
  );
}

function FetchDialog({ source, onClose }: { source?: Target; onClose: () => void }): ReactNode {
  const { projectId, paths } = useProject();
  const router = useRouter();
  const [requestId] = useState(newRequestId);

  async function start(values: FormValues): Promise<void> {
    const pages =
      values.text("scope") === "site"
        ? { crawl: crawlFrom(values) }
        : { addresses: splitAddresses(values.text("addresses")) };
    const request = { projectId, requestId, sourceId: source?.id, ...pages };
    const { runId } = await call("fetchSources", request);
    router.push(paths.run(runId));
  }

  return (
    <Dialog title={source ? `Fetch ${source.label}` : "Add sources by address"} onClose={onClose}>
      <Form submitLabel="Fetch" onSubmit={start} onCancel={onClose}>
        {source ? (
          <TextField
            {...ADDRESS_FIELD}
            label="Address"
            name="addresses"
            required
            data-autofocus
            defaultValue={source.address}
          />
        ) : (
          <PagesOrSite />
        )}
        <p className="text-muted">
          The server keeps a copy with its address and the time. It is a candidate until a
          coordinator admits it, and a page that has changed becomes a new version.
        </p>
      </Form>
    </Dialog>
  );
}

type AddByAddressProps = { source?: Target } & Omit<ComponentProps<typeof DialogButton>, "dialog">;

/** Shows nothing to those who may not add a source. */
export function AddByAddress({ source, children, ...button }: AddByAddressProps): ReactNode {
  const { may } = useProject();
  if (!may("upload")) return null;
  return (
    <DialogButton {...button} dialog={(close) => <FetchDialog source={source} onClose={close} />}>
      {children ?? "Add by address"}
    </DialogButton>
  );
}

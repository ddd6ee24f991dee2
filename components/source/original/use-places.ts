import { call, type CallError } from "@/components/ui/call";
import { useLoaded } from "@/components/ui/use-loaded";
import type { PagePlace } from "@/lib/features/sources/locate-on-pages";
import { MOST_LOCATED_SPANS } from "@/lib/features/sources/text-window";
import type { Span } from "@/lib/text/span";

export interface Places {
  passage: PagePlace[];
  marks: PagePlace[];
  error: CallError | null;
}

interface Request {
  projectId: string;
  readingId: string;
  passage: Span[];
  marks: Span[];
  /** Raised to ask again after a failure. */
  attempt: number;
}

/** Where the spans are drawn. While that is on its way there are none, never the last passage's. */
export function usePlaces({ projectId, readingId, passage, marks, attempt }: Request): Places {
  const spans = [...passage, ...marks].slice(0, MOST_LOCATED_SPANS);
  const { value, error, isLoading } = useLoaded(JSON.stringify([spans, attempt]), () =>
    call("locateOnPages", { projectId, readingId, spans }),
  );
  const places = isLoading ? [] : (value ?? []);
  return {
    passage: places.slice(0, passage.length).flat(),
    marks: places.slice(passage.length).flat(),
    error: isLoading ? null : error,
  };
}

import * as exportsOfProjects from "@/lib/features/exports/downloads";
import * as receipts from "@/lib/features/receipts/downloads";
import * as sources from "@/lib/features/sources/downloads";
import * as originals from "@/lib/features/uploads/downloads";

/** The use cases that answer with a file. */
export const downloads = { ...exportsOfProjects, ...originals, ...receipts, ...sources };

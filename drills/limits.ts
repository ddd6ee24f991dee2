import { sendEach } from "./limits/capped";
import { OFFICE_FILES, PDFS, TEXTS, ZIPS } from "./limits/files";
import { verifyOddReceipts } from "./limits/receipts";
import { RATES, SHAPES, SIZES } from "./limits/requests";
import type { Drill } from "./support/drill";

export async function limits(drill: Drill): Promise<void> {
  const groups = [[...SIZES, ...SHAPES, ...RATES], [...ZIPS, ...OFFICE_FILES], TEXTS, PDFS];
  for (const excesses of groups) await sendEach(drill, excesses);
  await verifyOddReceipts(drill);
}

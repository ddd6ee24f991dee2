import { sendEach } from "./limits/capped";
import { OFFICE_FILES, TEXTS, ZIPS } from "./limits/files";
import { verifyOddReceipts } from "./limits/receipts";
import { RATES, SHAPES, SIZES } from "./limits/requests";
import type { Drill } from "./support/drill";

export async function limits(drill: Drill): Promise<void> {
  await sendEach(drill, [...SIZES, ...SHAPES, ...RATES]);
  await sendEach(drill, [...ZIPS, ...OFFICE_FILES, ...TEXTS]);
  await verifyOddReceipts(drill);
}

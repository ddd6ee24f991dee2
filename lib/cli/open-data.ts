import { existingDatabaseFile } from "@/lib/platform/database/location";
import { migrate } from "@/lib/platform/database/migrate";

export function openData(folder: string | undefined): void {
  if (folder !== undefined) process.env.QUOTEGATE_DATA = folder;
  existingDatabaseFile();
  migrate();
}

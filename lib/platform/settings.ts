// What an administrator sets for the whole server. Each feature names and types its own.
import type { Transaction } from "./database/client";

export async function readSetting<Value>(db: Transaction, name: string): Promise<Value | null> {
  const row = await db.serverSetting.findUnique({ where: { name } });
  return row && (JSON.parse(row.value) as Value);
}

/** Null removes it. Seal any secret in it first. */
export async function writeSetting(
  db: Transaction,
  name: string,
  setting: object | null,
): Promise<void> {
  if (setting === null) {
    await db.serverSetting.deleteMany({ where: { name } });
    return;
  }
  const value = JSON.stringify(setting);
  await db.serverSetting.upsert({ where: { name }, create: { name, value }, update: { value } });
}

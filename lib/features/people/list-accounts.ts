import { z } from "zod";
import { database } from "@/lib/platform/database/client";
import { pageNumber, pageWindow, toPage, type Page } from "@/lib/platform/paging";
import { validated } from "@/lib/platform/refusal";
import { requireAdministrator } from "./account";
import { accountIdOf, type Caller } from "./caller";

export interface AccountRow {
  id: string;
  name: string;
  email: string;
  isAdministrator: boolean;
  isDisabled: boolean;
  isMe: boolean;
}

const query = z.object({ page: pageNumber });

export async function listAccounts(
  caller: Caller,
  input: { page?: unknown },
): Promise<Page<AccountRow>> {
  const db = database();
  await requireAdministrator(db, caller);
  const { page } = validated(query, input);
  const accounts = await db.account.findMany({
    orderBy: [{ name: "asc" }, { email: "asc" }],
    ...pageWindow(page),
  });
  const rows = accounts.map(({ id, name, email, isAdministrator, disabledAt }) => ({
    id,
    name,
    email,
    isAdministrator,
    isDisabled: disabledAt !== null,
    isMe: id === accountIdOf(caller),
  }));
  return toPage(rows, page, await db.account.count());
}

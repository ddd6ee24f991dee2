import type { SqlQuery, SqlQueryable } from "@prisma/driver-adapter-utils";

export type Around = <Result>(
  query: SqlQuery,
  send: (query: SqlQuery) => Promise<Result>,
) => Promise<Result>;

/** Passes every statement of one of Prisma's adapters or transactions through `around`. */
export function intercept(target: SqlQueryable, around: Around): void {
  const queryRaw = target.queryRaw.bind(target);
  const executeRaw = target.executeRaw.bind(target);
  target.queryRaw = (query) => around(query, queryRaw);
  target.executeRaw = (query) => around(query, executeRaw);
}

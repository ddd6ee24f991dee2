import type { SqlDriverAdapterFactory, SqlQuery, SqlQueryable } from "@prisma/driver-adapter-utils";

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

/** Calls `wrap` on each connection that the factory opens, and on each transaction of those. */
export function wrapConnections(
  factory: SqlDriverAdapterFactory,
  wrap: (connection: SqlQueryable) => void,
): SqlDriverAdapterFactory {
  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    async connect() {
      const adapter = await factory.connect();
      const startTransaction = adapter.startTransaction.bind(adapter);
      adapter.startTransaction = async (level) => {
        const transaction = await startTransaction(level);
        wrap(transaction);
        return transaction;
      };
      wrap(adapter);
      return adapter;
    },
  };
}

// Tells a project's export from any other file, by the header that SQLite documents.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import Sqlite from "libsql";

/** "QGpx" */
const APPLICATION_ID = 0x51477078;

const HEADER = { bytes: 100, pageSize: 16, pages: 28, applicationId: 68 };

/** Marks it, and moves its write-ahead log into it, so that the one file is whole. */
export function sealAsExport(file: string): void {
  const connection = new Sqlite(file);
  try {
    connection.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA wal_checkpoint(TRUNCATE)`);
  } finally {
    connection.close();
  }
}

/** False too for an export that was cut short on its way. */
export function isExport(file: string): boolean {
  const descriptor = openSync(file, "r");
  try {
    const header = Buffer.alloc(HEADER.bytes);
    readSync(descriptor, header);
    const size = header.readUInt16BE(HEADER.pageSize) * header.readUInt32BE(HEADER.pages);
    const isMarked = header.readUInt32BE(HEADER.applicationId) === APPLICATION_ID;
    return isMarked && size === fstatSync(descriptor).size;
  } finally {
    closeSync(descriptor);
  }
}

import { isRemark, placeOf, spillFault, type Row, type Table } from "@/lib/formats/lists/table";
import { InputError } from "@/lib/text/input-error";
import { findColumns, recordFrom, type ClaimRecord, type Columns } from "./fields";

function recordOf({ line, cells }: Row, table: Table, columns: Columns): ClaimRecord {
  const { names, delimiter } = table;
  const record = recordFrom(cells, columns, placeOf(table, line));
  const width = names.findLastIndex((name) => name !== "") + 1;
  const surplus = cells.slice(names.length).filter((cell) => cell !== "");
  if (surplus.length === 0 || delimiter === null) return record;

  // Several ids typed into the last column spill over. So does text, which must not be misread.
  const spilled = cells.slice(width - 1).filter((cell) => cell !== "");
  const areIds = spilled.every(
    (cell) => /^\S+$/.test(cell) && /\d/.test(cell) && /\p{L}/u.test(cell),
  );
  if (columns.sources.includes(width - 1) && areIds) {
    return { ...record, sources: [...record.sources, ...spilled] };
  }
  throw new InputError(`Line ${line} ${spillFault(delimiter)}`);
}

export function tableRecords(table: Table): ClaimRecord[] {
  const { names, line, rows } = table;
  const columns = findColumns(names);
  const unknown = names.filter(
    (name, at) => name !== "" && at !== columns.id && at !== columns.text,
  );
  if (columns.sources.length === 0 && unknown.length > 0) {
    throw new InputError(
      `The headings on ${placeOf(table, line)} name no column of sources. Call that column "source_id".`,
    );
  }
  return rows
    .filter((row) => !isRemark(row, columns.text ?? 0))
    .map((row) => recordOf(row, table, columns));
}

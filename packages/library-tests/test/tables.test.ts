import { describe } from "vitest";
import { app, holding, staysCached, staysFresh } from "./claims.js";

describe("TanStack Table", () => {
  const table = `import { createColumnHelper, getCoreRowModel, useReactTable } from "@tanstack/react-table";
    const helper = createColumnHelper(), columns = [helper.accessor("a", {})], data = [{ a: 1 }];`;
  staysFresh(
    "a child that is given a header",
    `${table} function Head({ header }) { return <b>{header.getSize()}</b>; }
    ${app(
      "const table = useReactTable({ columns, data, getCoreRowModel: getCoreRowModel() });",
      `<button onClick={() => table.setColumnSizing({ a: 77 })} />
      {table.getFlatHeaders().map((header) => <Head key={header.id} header={header} />)}`,
    )}`,
    "<b>77",
  );
  staysCached("a column", table + app("", holding(`helper.accessor("a", { size: 1 })`)));
  staysFresh(
    "a row of version 9",
    `import { rowSelectionFeature, tableFeatures, useTable } from "@tanstack/react-table" /* as react-table-9 */;
    const options = { features: tableFeatures({ rowSelectionFeature }), columns: [], data: [{}] };
    function Row({ row }) { return <b>{String(row.getIsSelected())}</b>; }
    ${app(
      "const table = useTable(options);",
      `<button onClick={() => table.toggleAllRowsSelected()} />
      {table.getRowModel().rows.map((row) => <Row key={row.id} row={row} />)}`,
    )}`,
    "<b>true",
  );
});

describe("TanStack Virtual", () => {
  staysFresh(
    "a child that is given the virtualizer",
    `import { useVirtualizer } from "@tanstack/react-virtual";
    function Size({ list }) { return <b>{list.getTotalSize()}</b>; }
    ${app(
      "const list = useVirtualizer({ count: tick, getScrollElement: () => null, estimateSize: () => 7 });",
      "<Size list={list} />",
    )}`,
    "<b>14",
  );
});

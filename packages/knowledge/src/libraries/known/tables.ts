import type { Description } from "../format.js";
import { ANY, callable, derives, hook, object, OUTSIDE, record, type Library } from "./build.js";

export const TABLE = "TanStack Table changes a table and its rows, columns and cells in place";
export const VIRTUALIZER = "TanStack Virtual changes a virtualizer in place";

function useTable(): Description {
  return hook(ANY, { knownIncompatible: TABLE });
}

function reactTable(): Description {
  return object({
    useReactTable: useTable(),
    // Version 9 gives a new table for each state, but keeps its rows, columns and cells.
    useTable: hook(OUTSIDE, { changing: ["result"] }),
    createColumnHelper: callable(record({ "accessor display group": derives() })),
  });
}

export const TABLES: Library = {
  "@tanstack/react-table": reactTable,
  "material-react-table": () => object({ useMaterialReactTable: useTable() }),
  "mantine-react-table": () => object({ useMantineReactTable: useTable() }),
  "@tanstack/react-virtual": () =>
    object({
      "useVirtualizer useWindowVirtualizer": hook(ANY, { knownIncompatible: VIRTUALIZER }),
    }),
};

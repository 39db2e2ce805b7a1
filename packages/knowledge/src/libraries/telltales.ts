const FORM = "react-hook-form changes a form's values and state in place";
const TABLE = "TanStack Table changes a table and its rows, columns and cells in place";
const VIRTUALIZER = "TanStack Virtual changes a virtualizer in place";

function byName(groups: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  const reasons = new Map<string, string>();
  for (const [reason, names] of Object.entries(groups)) {
    for (const name of names.split(/\s+/)) reasons.set(name, reason);
  }
  return reasons;
}

const TELLTALE_MEMBERS = byName({
  [FORM]: "watch getValues getFieldState formState",
  [TABLE]: `getRowModel getCoreRowModel getFilteredRowModel getSortedRowModel getSelectedRowModel
    getFilteredSelectedRowModel getPaginationRowModel getPrePaginationRowModel
    getPreFilteredRowModel getExpandedRowModel getGroupedRowModel getHeaderGroups getFooterGroups
    getFlatHeaders getLeafHeaders getAllColumns getAllFlatColumns getAllLeafColumns
    getVisibleFlatColumns getVisibleLeafColumns getVisibleCells getAllCells getLeftVisibleCells
    getCenterVisibleCells getRightVisibleCells getPageCount getPageOptions getCanNextPage
    getCanPreviousPage getIsSelected getIsSomeSelected getIsAllRowsSelected getIsSomeRowsSelected
    getIsAllPageRowsSelected getIsSomePageRowsSelected getIsExpanded getIsAllRowsExpanded
    getIsSorted getCanSort getSortIndex getIsFiltered getFilterValue getFacetedUniqueValues
    getFacetedMinMaxValues getIsVisible getIsPinned getIsGrouped getIsResizing`,
  [VIRTUALIZER]: "getVirtualItems getVirtualIndexes getTotalSize",
});

const TELLTALE_TYPES = byName({
  [FORM]: `UseFormReturn UseFormWatch UseFormGetValues UseFormGetFieldState UseFormRegister
    UseFormStateReturn FieldErrors`,
  [TABLE]: `Table ReactTable Row Column Header HeaderGroup Cell CellContext HeaderContext
    MRT_TableInstance MRT_Row MRT_Column MRT_Cell`,
  [VIRTUALIZER]: "Virtualizer ReactVirtualizer",
});

/** Why an object of unknown origin that has this method or property changes in place, if it does. */
export function foreignObjectReason(methodName: string): string | null {
  return TELLTALE_MEMBERS.get(methodName) ?? null;
}

/** Why a value annotated with this type changes in place, if it does. A plain `Row` is nobody's. */
export function annotatedObjectReason(typeName: string, isGeneric: boolean): string | null {
  return isGeneric || typeName.startsWith("UseForm")
    ? (TELLTALE_TYPES.get(typeName) ?? null)
    : null;
}

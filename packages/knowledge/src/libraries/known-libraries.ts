import {
  defineSignature,
  defineType,
  HookKind,
  Result,
  TypeKind,
  UNKNOWN_TYPE,
  Use,
  type Type,
} from "@rote/hir";
import { isHookName } from "../names/hooks.js";

const FORM = "react-hook-form changes a form's values and state in place";
const TABLE = "TanStack Table changes a table and its rows, columns and cells in place";
const VIRTUALIZER = "TanStack Virtual changes a virtualizer in place";
const OBSERVABLE = "MobX changes an observable in place, and tracks the reads of each render";

function object(properties: Record<string, Type>, incompatible: string | null = null): Type {
  return defineType(TypeKind.Object, {
    properties: new Map(Object.entries(properties)),
    incompatible,
  });
}

/** A hook or function that leaves its arguments as they are. `incompatible` makes a call a finding. */
function callable(name: string, returns: Type, incompatible: string | null = null): Type {
  const hook = isHookName(name) ? HookKind.Custom : HookKind.None;
  const rest = hook === HookKind.None ? Use.Read : Use.Freeze;
  const signature = defineSignature(name, { hook, rest, result: Result.Frozen, returns });
  return defineType(TypeKind.Function, { signature, incompatible });
}

function exporting(names: readonly string[], returns: Type, incompatible: string | null): Type {
  return object(
    Object.fromEntries(names.map((name) => [name, callable(name, returns, incompatible)])),
  );
}

function mutable(reason: string): Type {
  return defineType(TypeKind.Unknown, { incompatible: reason });
}

function mutableHooks(reason: string, ...names: string[]): Type {
  return exporting(names, mutable(reason), reason);
}

function hookForm(): Type {
  const changing = mutable(FORM);
  const form = object(
    {
      watch: callable("watch", changing, FORM),
      getValues: callable("getValues", changing, FORM),
      getFieldState: callable("getFieldState", changing, FORM),
      // `reset` forgets the fields, and counts on the next render to register them again.
      register: callable("register", changing),
      formState: changing,
    },
    FORM,
  );
  const controller = object({ formState: changing, fieldState: changing });
  return object({
    // Whatever is spread into it is a form, even if it comes from another module's hook.
    FormProvider: changing,
    useForm: callable("useForm", form),
    useFormContext: callable("useFormContext", form),
    useFormState: callable("useFormState", changing),
    useController: callable("useController", controller),
  });
}

function reanimated(): Type {
  const get = defineSignature("get", { result: Result.Frozen, impure: true });
  const sharedValue = defineType(TypeKind.SharedValue, {
    properties: new Map([
      ["get", defineType(TypeKind.Function, { signature: get })],
      ["set", callable("set", UNKNOWN_TYPE)],
    ]),
  });
  const hooks = ["useSharedValue", "useDerivedValue", "useScrollOffset", "useScrollViewOffset"];
  return exporting(hooks, sharedValue, null);
}

/** Builds the type of a library that Rote knows. */
export function describeKnownLibrary(source: string): Type | null {
  switch (source) {
    case "react-hook-form":
      return hookForm();
    case "@tanstack/react-table":
      return mutableHooks(TABLE, "useReactTable");
    case "material-react-table":
      return mutableHooks(TABLE, "useMaterialReactTable");
    case "mantine-react-table":
      return mutableHooks(TABLE, "useMantineReactTable");
    case "@tanstack/react-virtual":
      return mutableHooks(VIRTUALIZER, "useVirtualizer", "useWindowVirtualizer");
    case "mobx-react":
    case "mobx-react-lite":
      return mutableHooks(OBSERVABLE, "useLocalObservable", "useLocalStore", "useObserver");
    case "react-native-reanimated":
      return reanimated();
    default:
      return null;
  }
}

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

import {
  defineConduct,
  defineSignature,
  defineType,
  HookKind,
  PRIMITIVE_TYPE,
  Result,
  TypeKind,
  Use,
  type Signature,
  type Type,
} from "@rote/hir";
import { words } from "../words.js";
import { OUTSIDE_TYPE } from "./collections.js";
import { addFunctions, functionType, objectType, type Members } from "./describe.js";

export const REF_TYPE = defineType(TypeKind.Ref);
export const ELEMENT_TYPE = defineType(TypeKind.Element);
export const CONTEXT_TYPE = defineType(TypeKind.Object, { properties: new Map(), isRecord: true });

/** A component of React's own that shows its children, and keeps no old ones, as `Suspense` can. */
export const BOUNDARY_TYPE = defineType(TypeKind.Unknown, { properties: new Map() });

function hook(kind: HookKind, returns = OUTSIDE_TYPE): Partial<Signature> {
  return { hook: kind, rest: Use.Freeze, result: Result.Frozen, returns };
}

function tuple(...items: Type[]): Type {
  return objectType(new Map(items.map((item, index) => [String(index), item])));
}

function stableFunction(kind: TypeKind, name: string, rest: Use): Type {
  return defineType(kind, { signature: defineSignature(name, { rest }) });
}

const setState = stableFunction(TypeKind.SetState, "setState", Use.Freeze);
const dispatch = stableFunction(TypeKind.StableFunction, "dispatch", Use.Freeze);
const startTransition = stableFunction(TypeKind.StableFunction, "startTransition", Use.Unknown);

const HOOKS: Readonly<Record<string, Partial<Signature>>> = {
  useState: hook(HookKind.State, tuple(OUTSIDE_TYPE, setState)),
  useReducer: hook(HookKind.Reducer, tuple(OUTSIDE_TYPE, dispatch)),
  useRef: hook(HookKind.Ref, REF_TYPE),
  useContext: hook(HookKind.Context),
  useMemo: hook(HookKind.Memo),
  useCallback: hook(HookKind.Callback),
  "useEffect useLayoutEffect useInsertionEffect": hook(HookKind.Effect, PRIMITIVE_TYPE),
  "useEffectEvent experimental_useEffectEvent": hook(
    HookKind.EffectEvent,
    defineType(TypeKind.EffectEvent),
  ),
  useImperativeHandle: hook(HookKind.ImperativeHandle, PRIMITIVE_TYPE),
  use: hook(HookKind.Use),
  useTransition: hook(HookKind.Builtin, tuple(PRIMITIVE_TYPE, startTransition)),
  useActionState: hook(HookKind.Builtin, tuple(OUTSIDE_TYPE, dispatch, PRIMITIVE_TYPE)),
  useOptimistic: hook(HookKind.Builtin, tuple(OUTSIDE_TYPE, dispatch)),
  "useId useDebugValue": hook(HookKind.Builtin, PRIMITIVE_TYPE),
  "useDeferredValue useSyncExternalStore": hook(HookKind.Builtin),
};

/** What the module "react" exports. */
export const REACT_EXPORTS: Members = new Map();
for (const [names, details] of Object.entries(HOOKS)) addFunctions(REACT_EXPORTS, names, details);
addFunctions(REACT_EXPORTS, "isValidElement");
addFunctions(REACT_EXPORTS, "createElement cloneElement", {
  rest: Use.Keep,
  result: Result.Fresh,
  returns: ELEMENT_TYPE,
});

const USER_CODE = { result: Result.Unknown, iterates: true, isUserCode: true };
const children = addFunctions(new Map(), "count only toArray", { ...USER_CODE, rest: Use.Reach });
addFunctions(children, "map forEach", {
  ...USER_CODE,
  rest: Use.Unknown,
  conduct: defineConduct({ runs: [{ operand: 2, path: [] }] }),
});
REACT_EXPORTS.set("Children", objectType(children));
addFunctions(REACT_EXPORTS, "createContext", {
  rest: Use.Keep,
  result: Result.Fresh,
  returns: CONTEXT_TYPE,
});
for (const name of words("Fragment StrictMode Profiler")) REACT_EXPORTS.set(name, BOUNDARY_TYPE);
addFunctions(REACT_EXPORTS, "memo forwardRef lazy cache createRef startTransition", {
  ...USER_CODE,
  rest: Use.Unknown,
});

export const REACT_TYPE = objectType(REACT_EXPORTS);
REACT_EXPORTS.set("default", REACT_TYPE);

function jsxRuntime(...names: string[]): Type {
  return objectType(new Map(names.map((name) => [name, REACT_EXPORTS.get("createElement")!])));
}

/** The modules that compiled JSX imports. Their functions take a type and props, as `createElement` does. */
export const JSX_RUNTIMES: ReadonlyMap<string, Type> = new Map([
  ["react/jsx-runtime", jsxRuntime("jsx", "jsxs")],
  ["react/jsx-dev-runtime", jsxRuntime("jsxDEV")],
]);

export const CUSTOM_HOOK_TYPE = functionType("hook", hook(HookKind.Custom));

import {
  HookKind,
  isMemoHook,
  NOTHING,
  Op,
  originOf,
  TypeKind,
  Volatile,
  type DependencyList,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { isShortList } from "@rote/knowledge";

type Given = Unit<
  "hir" | "types" | "closures" | "origins" | "invocations" | "effects" | "dependencyLists"
>;

const PICKS_AN_OPERAND = new Set([Op.Property, Op.Index, Op.Iterate, Op.Select, Op.Phi]);

/**
 * What a hook hands back from the render in which its list last changed. `useCallback(measure, [text])`
 * is new for each `text` only as long as `measure` is new in each render.
 */
function resultsMadeOutside(
  { call, callback, extra }: DependencyList,
  types: Types,
): Instruction[] {
  const hook = types.hookOf(call);
  if (hook === HookKind.Callback)
    return call.operands[1]?.op === Op.Function ? [] : call.operands.slice(1, 2).map(originOf);
  if (callback === null || extra.length === 0) return [];
  if (hook === HookKind.Custom) return [callback.creation!];
  const results = new Set(
    hook === HookKind.Memo ? callback.returns.map(({ operands }) => originOf(operands[0]!)) : [],
  );
  for (const { op, frame, operands } of results) {
    if (frame === callback && PICKS_AN_OPERAND.has(op))
      for (const operand of operands) results.add(originOf(operand));
  }
  return [...results].filter(({ frame }) => frame !== callback);
}

/** `useMemo(() => o.a + b, [o])` works only as long as `o` is new in each render. */
export function markListedValues(unit: Given, values: Volatile[]): boolean {
  const { allocates } = unit.get("effects");
  const types = unit.get("types");
  const reached = new Set<Instruction>();
  for (const dependencies of unit.get("dependencyLists")) {
    const { call } = dependencies;
    for (const result of resultsMadeOutside(dependencies, types)) reached.add(result);
    if (!isShortList(dependencies, unit)) continue;
    for (const argument of call.operands.slice(2)) {
      const list = originOf(argument);
      if (list.op === Op.Array) for (const entry of list.operands) reached.add(originOf(entry));
    }
  }
  for (const call of unit.get("hir").instructions) {
    for (const { root } of unit.get("invocations").of(call)?.listed ?? NOTHING)
      if (unit.get("closures").isPartOfRender(root.frame)) reached.add(root);
  }
  let found = false;
  for (const value of reached) {
    const hook = types.hookOf(value);
    let sources = value.operands;
    if (isMemoHook(hook)) {
      sources = sources[2]?.op === Op.Array ? sources[2].operands : [];
    } else if (hook !== HookKind.None || types.of(value).kind === TypeKind.Primitive) continue;
    else if (allocates[value.id]) {
      values[value.id] = Volatile.ListedDependency;
      found = true;
      if (value.op === Op.Function || value.op === Op.Jsx) continue;
    }
    for (const source of sources) reached.add(originOf(source));
  }
  return found;
}

/** A list that misses something works as long as one of its entries is new in each render. */
export function findRemadeEntries(unit: Given): Instruction[] {
  const types = unit.get("types");
  const isRemade = (entry: Instruction): boolean => {
    const [origin, other] = unit.get("origins").of(entry);
    if (
      origin === undefined ||
      other !== undefined ||
      types.hookOf(origin.root) !== HookKind.Custom
    )
      return false;
    if (isMemoHook(types.hookOf(originOf(entry)))) return false;
    return types
      .signatureOf(origin.root)!
      .conduct.remade.some((path) => path.join() === origin.path.join());
  };
  return unit.get("dependencyLists").flatMap((each) => {
    const entry = each.list?.operands.find(isRemade);
    return entry !== undefined && isShortList(each, unit) ? entry : [];
  });
}

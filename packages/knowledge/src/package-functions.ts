import {
  ANY_KEY,
  HookKind,
  isCallOrNew,
  Op,
  outerNameOf,
  typeAt,
  type Instruction,
  type Origin,
  type PackageFunction,
  type Unit,
} from "@rote/hir";
import { callsItsReceiver, isStandardObject } from "./names/calls.js";

/** The export of a package, or the global, that a value is. The language's and React's own do not count. */
function packageFunctionAt(origin: Origin, unit: Unit<"types">): PackageFunction[] {
  if (origin.root.op !== Op.Global) return [];
  const { name, path } = outerNameOf(origin);
  const { kind, source, imported, variable } = name;
  const signature = typeAt(origin, unit.get("types"))?.signature ?? null;
  const isBuiltIn =
    signature?.isUserCode === false || (kind === "global" && isStandardObject(origin.root.name));
  const isOutside = variable === undefined && (source !== null || kind === "global");
  if (!isOutside || isBuiltIn || path.length > 0 || imported === ANY_KEY) return [];
  return [{ source, name: imported ?? origin.root.name, isDescribed: signature !== null }];
}

/** The package's component that an element renders. */
export function packageComponentsOf(
  tag: Instruction,
  unit: Unit<"types" | "origins">,
): PackageFunction[] {
  return unit
    .get("origins")
    .of(tag)
    .flatMap((origin) => packageFunctionAt(origin, unit));
}

/** Adds to `known` the packages' functions that a call runs: directly, as callbacks, or through the project's own. */
export function packageFunctionsOf(
  call: Instruction,
  unit: Unit<"types" | "origins" | "invocations">,
  known: PackageFunction[] = [],
): PackageFunction[] {
  if (!isCallOrNew(call) || unit.get("types").hookOf(call) !== HookKind.None) return known;
  const at = (value: Instruction, path?: string[]): PackageFunction[] =>
    unit
      .get("origins")
      .of(value, path)
      .flatMap((origin) => packageFunctionAt(origin, unit));
  const [callee, ...args] = call.operands;
  const found = at(callee!, call.op === Op.MethodCall ? [call.name || ANY_KEY] : []);
  // `format.call(null, n)`.
  if (found.length === 0 && call.op === Op.MethodCall && callsItsReceiver(call.name))
    found.push(...at(callee!));
  const invocation = unit.get("invocations").of(call);
  // `rows.map(format)`.
  if (invocation?.isTrusted && found.every(({ isDescribed }) => isDescribed))
    found.push(...args.flatMap((arg) => at(arg)));
  for (const { packageCalls = [] } of invocation?.callees ?? []) found.push(...packageCalls);
  for (const each of found) {
    if (!known.some(({ source, name }) => source === each.source && name === each.name))
      known.push(each);
  }
  return known;
}

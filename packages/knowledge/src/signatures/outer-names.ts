import type { Instruction, Type, Unit } from "@rote/hir";
import { describeModule, moduleType, type Provider } from "../libraries/module-types.js";
import { hookByPattern, isHookName } from "../names/hooks.js";
import { OUTSIDE_TYPE } from "./collections.js";
import { GLOBALS } from "./globals.js";
import { CUSTOM_HOOK_TYPE, JSX_RUNTIMES, REACT_EXPORTS, REACT_TYPE } from "./react.js";

/** React, or an alias of it. Without the provider, only the aliases that Rote knows count. */
export function isReactModule(source: string | null, provider: Provider | null = null): boolean {
  return source !== null && describeModule(source, provider) === REACT_TYPE;
}

/** Whether an export is what compilers write in the place of JSX. */
export function isJsxFactory(
  source: string | null,
  name: string | null,
  provider: Provider | null = null,
): boolean {
  if (name === "createElement") return isReactModule(source, provider);
  return name !== null && JSX_RUNTIMES.get(source ?? "")?.properties!.has(name) === true;
}

export function propertyOf({ properties }: Type, name: string): Type | undefined {
  if (properties === null) return undefined;
  const known = properties.get(name);
  if (known !== undefined) return known;
  // A member that is left undescribed is still a hook if it is named like one.
  const other = properties.get("*");
  return other === OUTSIDE_TYPE && isHookName(name) ? undefined : other;
}

function declaredType({ name, binding }: Instruction, unit: Unit<never>): Type | undefined {
  const { kind, source, imported } = binding;
  if (source !== null) {
    const module = moduleType(source, unit);
    if (module === null) return undefined;
    return imported === "*" || imported === null ? module : propertyOf(module, imported);
  }
  if (kind !== "global") return undefined;
  if (name === "React") return REACT_TYPE;
  return name.startsWith("use") ? REACT_EXPORTS.get(name) : GLOBALS.get(name);
}

/** The type of a name that the compiled function does not declare. */
export function typeOfOuterName(global: Instruction, unit: Unit<never>): Type {
  const type = declaredType(global, unit);
  if (type !== undefined && type !== OUTSIDE_TYPE) return type;
  const hook = hookByPattern(global.name, unit.environment.hookPattern);
  // A name that is a hook's as it stands is not React's for matching: the project may have its own `useId`.
  if (hook !== null) return (hook !== global.name && REACT_EXPORTS.get(hook)) || CUSTOM_HOOK_TYPE;
  const { imported } = global.binding;
  const isHook = isHookName(global.name) || (imported !== null && isHookName(imported));
  return isHook ? CUSTOM_HOOK_TYPE : OUTSIDE_TYPE;
}

/** Whether the default export of a module has the named ones as its properties. */
export function defaultHoldsExports(
  source: string | null,
  provider: Provider | null = null,
): boolean {
  return isReactModule(source, provider);
}

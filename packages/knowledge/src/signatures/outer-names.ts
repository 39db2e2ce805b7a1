import type { Instruction, Type, Unit } from "@rote/hir";
import { moduleType } from "../libraries/module-types.js";
import { isHookName } from "../names/hooks.js";
import { OUTSIDE_TYPE } from "./collections.js";
import { GLOBALS } from "./globals.js";
import { CUSTOM_HOOK_TYPE, REACT_EXPORTS, REACT_TYPE } from "./react.js";

/** React, and WordPress's re-export of it. */
const REACT_MODULES = new Set(["react", "@wordpress/element"]);

export function isReactModule(source: string | null): boolean {
  return source !== null && REACT_MODULES.has(source);
}

export function propertyOf({ properties }: Type, name: string): Type | undefined {
  return properties === null ? undefined : (properties.get(name) ?? properties.get("*"));
}

function declaredType({ name, binding }: Instruction, unit: Unit<never>): Type | undefined {
  const { kind, source, imported } = binding;
  if (source !== null) {
    const module = REACT_MODULES.has(source) ? REACT_TYPE : moduleType(source, unit);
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
  if (type !== undefined) return type;
  const { imported } = global.binding;
  const isHook = isHookName(global.name) || (imported !== null && isHookName(imported));
  return isHook ? CUSTOM_HOOK_TYPE : OUTSIDE_TYPE;
}

/** Whether the default export of a module has the named ones as its properties. */
export function defaultHoldsExports(source: string | null): boolean {
  return source === "react";
}

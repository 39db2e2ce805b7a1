import { code, type Code } from "@rote/edits";
import type { Unit } from "@rote/hir";
import type { Layout } from "./layout.js";

/** `_watch(value)`, after which every guard, in any function, misses if the object has changed in place. */
export function watchValues(unit: Unit<"reruns" | "removed" | "guards">, layout: Layout): void {
  const { edits, module } = unit;
  if (module.options.outputMode === "ssr") return;
  for (const { node } of unit.get("reruns").remade)
    edits.replace(node, (entry) => code.array([entry]));
  const watch = (value: Code): Code =>
    code.call(code.identifier(module.helperName("watch")), [value]);
  for (const { name, statement } of unit.get("reruns").watchedVariables) {
    layout.at(statement).after.push(code.expressionStatement(watch(code.identifier(name))));
  }
  for (const { node } of unit.get("reruns").touched) {
    edits.replace(node, (value) => code.call(code.identifier(module.helperName("touch")), [value]));
  }
  const renewed = new Set(unit.get("guards").renewals.map(({ call }) => call.id));
  for (const { id, node } of unit.get("reruns").watched) {
    if (unit.get("removed")[id] || renewed.has(id)) continue;
    edits.replace(node, watch);
  }
}

import { code, type Code } from "@rote/edits";
import { isCall, type Instruction, type Unit } from "@rote/hir";
import type { Helper } from "@rote/pipeline";
import type { Layout } from "./layout.js";

/** `(t = _watch(value, t))`, which passes over the object that the last item has watched. */
function watchOnce({ node }: Instruction, unit: Unit<"hir">, layout: Layout): void {
  const name = unit.localName("t");
  const last = (): Code => code.identifier(name);
  layout
    .opening(unit.get("hir").root.body)
    .push(code.declaration("let", [code.declarator(last())]));
  unit.edits.replace(node, (value) =>
    code.assign(
      last(),
      code.call(code.identifier(unit.module.helperName("watch")), [value, last()]),
    ),
  );
}

/** `_watch(value)`, after which every guard, in any function, misses if the object has changed in place. */
export function watchValues(
  unit: Unit<"hir" | "types" | "reruns" | "removed" | "guards">,
  layout: Layout,
): void {
  const { edits, module } = unit;
  if (module.options.outputMode === "ssr") return;
  for (const { node } of unit.get("reruns").remade)
    edits.replace(node, (entry) => code.array([entry]));
  const callTo =
    (helper: Helper) =>
    (value: Code): Code =>
      code.call(code.identifier(module.helperName(helper)), [value]);
  const [watch, touch] = [callTo("watch"), callTo("touch")];
  for (const { name, statement } of unit.get("reruns").watchedVariables) {
    layout.at(statement).after.push(code.expressionStatement(watch(code.identifier(name))));
  }
  for (const { node } of unit.get("reruns").touched) edits.replace(node, touch);
  const renewed = new Set(unit.get("guards").renewals.map(({ call }) => call.id));
  for (const value of unit.get("reruns").watched) {
    if (unit.get("removed")[value.id] || renewed.has(value.id)) continue;
    if (unit.get("reruns").watchedForItems.has(value)) {
      watchOnce(value, unit, layout);
      continue;
    }
    // Should a likely text be an object after all, it is simply taken for new, which takes far less code.
    edits.replace(
      value.node,
      isCall(value) && unit.get("types").seemsPrimitive(value) ? touch : watch,
    );
  }
}

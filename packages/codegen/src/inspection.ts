// What `verify` and `profile` add to a function besides its guards.
import { Inspection } from "@rote/guards";
import {
  Flag,
  HookKind,
  isCallOrNew,
  Op,
  TypeKind,
  type Instruction,
  type PackageFunction,
  type Unit,
} from "@rote/hir";
import { describeModule, packageFunctionsOf } from "@rote/knowledge";
import { withCallees } from "./calls.js";
import { findInitialScopes } from "./initial-values.js";
import { returnedBy } from "./layout.js";

type Given = Unit<
  "hir" | "uses" | "types" | "closures" | "origins" | "invocations" | "removed" | "guards"
>;

/** How many values the search for a call's inputs looks at. */
const MAX_SEARCH = 200;

const LITERALS = new Set([Op.Array, Op.Object, Op.Function, Op.RegExp, Op.Jsx]);

/** The last link of an optional chain shares its node with the chain. */
function isExpression(value: Instruction): boolean {
  const { parent, node } = value;
  const endsChain = value.has(Flag.InChain) && parent?.node === node;
  return (endsChain ? parent : value).has(Flag.Expression);
}

/** The expressions that render evaluates. Other closures may run where the module is not, as a worklet does. */
function expressionsOf(unit: Given): Instruction[] {
  const { instructions, bodySize } = unit.get("hir");
  const inRender = instructions
    .slice(0, bodySize)
    .filter(({ frame }) => unit.get("closures").isPartOfRender(frame));
  return withCallees(inRender, unit).filter(
    (each) => isExpression(each) && !unit.get("removed")[each.id],
  );
}

/** The calls among `calls` that a call's operands are computed from. */
function callsBehind(call: Instruction, calls: ReadonlyMap<Instruction, unknown>): Instruction[] {
  const seen = new Set(call.operands);
  for (const { operands } of seen) {
    if (seen.size > MAX_SEARCH) break;
    for (const operand of operands) seen.add(operand);
  }
  return [...seen].filter((value) => value.id < call.id && calls.has(value));
}

function markTrustedCalls(inspection: Inspection, unit: Given): void {
  const calls = new Map<Instruction, PackageFunction[]>();
  for (const call of expressionsOf(unit)) {
    const functions = packageFunctionsOf(call, unit);
    if (functions.length > 0) calls.set(call, functions);
  }
  for (const [call, called] of calls) {
    const functions = called.map(({ source, name }) => {
      return { source, name, isKnownModule: describeModule(source ?? "", null) !== null };
    });
    inspection.addCall({ call, functions, after: callsBehind(call, calls) });
  }
}

/** Marks the objects that can reach another guard: through a variable, a prop, a hook or the result. */
function markMakers(inspection: Inspection, unit: Given): void {
  const [types, uses] = [unit.get("types"), unit.get("uses")];
  for (const value of expressionsOf(unit)) {
    const { op, parent, node, key } = value;
    const mayBeNew = isCallOrNew(value)
      ? types.hookOf(value) === HookKind.None && types.of(value).kind !== TypeKind.Primitive
      : LITERALS.has(op);
    // Other tools know a dependency list, and the callback of a hook, by their place.
    const isArgument = parent !== null && isCallOrNew(parent);
    const isHostChild = parent?.op === Op.Jsx && parent.name !== "" && op === Op.Jsx;
    if (!mayBeNew || isArgument || isHostChild || value.has(Flag.Unused)) continue;
    const takesName = op === Op.Function && !("id" in node && node.id);
    inspection.addMaker(value, takesName ? (uses.storeOf(value)?.name ?? key) : "");
  }
}

/** Null unless an option asks for it. It comes before any guard is written, since those go around its edits. */
export function startInspection(unit: Given): Inspection | null {
  const { inspection: mode, options } = unit.module;
  if (mode === undefined || options.outputMode === "ssr") return null;
  const inspection = new Inspection(unit, mode, new Set(findInitialScopes(unit)));
  const { list, mappedLists } = unit.get("guards");
  if (mode.verify && list.length + mappedLists.length > 0) markTrustedCalls(inspection, unit);
  if (mode.profile) markMakers(inspection, unit);
  return inspection;
}

/** It comes after all guards are written, since it goes around them. A run sees to its own returns. */
export function finishInspection(
  inspection: Inspection | null,
  unit: Unit<"hir" | "removed" | "guards">,
): void {
  if (inspection === null) return;
  const cached = new Set(unit.get("guards").list.flatMap(({ returns }) => returns));
  for (const exit of inspection.mode.verify ? unit.get("hir").root.returns : []) {
    const value = cached.has(exit) || unit.get("removed")[exit.id] ? null : returnedBy(exit);
    if (value !== null) unit.edits.replace(value, (current) => inspection.shown(exit, current));
  }
  inspection.declare();
}

import type { Node } from "@babel/types";
import type { Closures, Types } from "./facts.js";
import { isCallOrNew, originOf, type Instruction } from "./instruction.js";
import { Op } from "./op.js";
import type { Frame } from "./structure.js";
import { isComponentName } from "./syntax.js";
import { Result } from "./types.js";
import type { Unit } from "./unit.js";

/** Whether each evaluation certainly gives a new object. */
export function isNewObject(value: Instruction, types: Types): boolean {
  switch (value.op) {
    case Op.Jsx:
    case Op.Function:
    case Op.Object:
    case Op.Array:
    case Op.New:
    case Op.RegExp:
    case Op.Rest:
      return true;
    default:
      return types.signatureOf(value)?.result === Result.Fresh;
  }
}

/** Whether a `Rest` makes an array. Its `Iterate` then has the same node. */
export function isArrayRest({ node, operands }: Instruction): boolean {
  return operands[0]!.node === node;
}

/** Whether it may run the user's code, which a known function does only if it iterates. */
export function mayRunUserCode(instruction: Instruction, types: Types): boolean {
  const runsCode = isCallOrNew(instruction) || instruction.op === Op.Opaque;
  return runsCode && types.signatureOf(instruction)?.iterates !== false;
}

/** The elements that a closure may return, directly or in an array. */
export function returnedElements({ returns, start }: Frame): Instruction[] {
  const values = new Set(returns.map(({ operands }) => originOf(operands[0]!)));
  const elements: Instruction[] = [];
  for (const value of values) {
    if (value.position < start) continue;
    if (value.op === Op.Jsx) elements.push(value);
    else if (value.op === Op.Select || value.op === Op.Phi || value.op === Op.Array) {
      for (const operand of value.operands) values.add(originOf(operand));
    }
  }
  return elements;
}

/** Whether a closure is the callback of a `map` or `flatMap` that makes a list of elements. */
export function rendersListItems(frame: Frame, closures: Closures): boolean {
  const name = closures.inlinedAt(frame)?.name;
  if (name !== "map" && name !== "flatMap") return false;
  if (returnedElements(frame).length > 0) return true;
  // `groups.flatMap((group) => group.rows.map((row) => <Row />))`.
  return frame.returns.some(({ operands }) => {
    const callback = originOf(operands[0]!).operands[1];
    const inner = callback?.op === Op.Function ? callback.closure : null;
    return inner?.parent === frame && rendersListItems(inner, closures);
  });
}

/** `use$`, `store.use`, `unstable_useBlocker`. */
const HOOK_LIKE_NAME = /^use(?![a-z])|_use[A-Z]/;

/** `f` in `f()`, `a.f()` and `a["f"]()`. */
function nameCalled({ op, name, operands }: Instruction): string {
  if (op !== Op.MethodCall) return operands[0]!.name;
  const key = operands.at(-1)!;
  return name === "" && key.op === Op.Constant ? String(key.constant) : name;
}

/** A call that is no hook by its name, but may run some: `Row(props)`, `store.use.a()`, `run(useRef)`. */
export function mayHideHooks(call: Instruction, types: Types): boolean {
  const callee = call.operands[0]!;
  const name = nameCalled(call);
  if (types.signatureOf(call)?.iterates === false) return false;
  if (call.operands.some((operand) => types.of(operand).signature?.hook)) return true;
  if (HOOK_LIKE_NAME.test(name) || (callee.op === Op.Property && callee.name === "use"))
    return true;
  if (callee.op === Op.Global && callee.binding.kind === "global") return false;
  return isComponentName(name) && /[a-z]/.test(name);
}

/** The parameter in which React passes the props, which are always a plain object. */
export function propsOf(unit: Unit): Instruction | undefined {
  const { kind, name } = unit.target;
  const isComponent = kind === "component" || (name !== null && isComponentName(name));
  return isComponent ? unit.get("hir").root.params[0] : undefined;
}

/** The expression that can stand for a call of an arrow function that does nothing but return it. */
export function onlyExpression({ node, params }: Frame, unit: Unit): Node | null {
  if (node.type !== "ArrowFunctionExpression" || params.length > 0 || node.async) return null;
  if (unit.module.hasCommentWithin(node)) return null;
  const { body } = node;
  if (body.type !== "BlockStatement") return body;
  const only = body.body.length === 1 && !body.directives?.length ? body.body[0]! : null;
  return only?.type === "ReturnStatement" ? (only.argument ?? null) : null;
}

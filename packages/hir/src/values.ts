import type { ClassMethod, Node } from "@babel/types";
import type { Types } from "./facts.js";
import { isCallOrNew, originOf, type Instruction } from "./instruction.js";
import { Flag, Op } from "./op.js";
import type { Frame, HirFunction } from "./structure.js";
import { HookKind, Result, TypeKind } from "./types.js";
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
  const signature = types.signatureOf(instruction);
  return runsCode && (signature === null || signature.iterates || signature.isUserCode);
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

/** The expression that can stand for a call of an arrow function that does nothing but return it. */
export function onlyExpression({ node, params }: Frame, unit: Unit<never>): Node | null {
  if (node.type !== "ArrowFunctionExpression" || params.length > 0 || node.async) return null;
  if (unit.module.hasCommentWithin(node)) return null;
  const { body } = node;
  if (body.type !== "BlockStatement") return body;
  const only = body.body.length === 1 && !body.directives?.length ? body.body[0]! : null;
  if (only?.type !== "ReturnStatement" || unit.rewrites?.replacements.has(only)) return null;
  return only.argument ?? null;
}

/** The parameter or expression that alone decides what a rest pattern gathers, if there is one. */
export function sourceOfRest(rest: Instruction): Instruction | null {
  const source = (isArrayRest(rest) ? rest.operands[0]! : rest).operands[0]!;
  return (source.op === Op.Param || source.has(Flag.Expression)) && !rest.has(Flag.Computed)
    ? source
    : null;
}

const NEVER_NULLISH = new Set([
  Op.Object,
  Op.Array,
  Op.Function,
  Op.Jsx,
  Op.New,
  Op.Rest,
  Op.RegExp,
  Op.Template,
  Op.Binary,
]);

/** Whether the syntax alone rules `null` and `undefined` out. */
export function isNeverNullish(value: Instruction): boolean {
  return value.op === Op.Constant ? value.constant != null : NEVER_NULLISH.has(value.op);
}

const READS_NO_CONTENT = new Set(["===", "!==", "!", "typeof", "void"]);

/** Whether an operator may look into an object, as `+date` and `${tags}` do, and so may also throw. */
export function mayCoerceObject({ op, name, operands }: Instruction, types: Types): boolean {
  if ((op !== Op.Binary && op !== Op.Unary && op !== Op.Template) || READS_NO_CONTENT.has(name))
    return false;
  return operands.some((operand) => types.of(operand).kind !== TypeKind.Primitive);
}

/** Whether a closure can give its caller anything but `undefined`. */
export function returnsValue({ returns }: Frame): boolean {
  return returns.some(({ node }) => node.type !== "ReturnStatement" || Boolean(node.argument));
}

/** The closures that a class is written with, by name. Those of a field run its initializer. */
export function membersOfClass({ operands }: Instruction, isStatic: boolean): Map<string, Frame> {
  const members = new Map<string, Frame>();
  for (const { op, node, closure } of operands) {
    if (op !== Op.Function || !("key" in node) || (node as ClassMethod).computed) continue;
    const key = node.key.type === "PrivateName" ? node.key.id : node.key;
    if (key.type !== "Identifier" || Boolean((node as ClassMethod).static) !== isStatic) continue;
    members.set(key === node.key ? key.name : `#${key.name}`, closure);
  }
  return members;
}

export function isPlainMethod({ node }: Frame): boolean {
  return "kind" in node && node.kind === "method";
}

export function isClass({ op, node }: Instruction): boolean {
  return op === Op.Opaque && (node.type === "ClassExpression" || node.type === "ClassDeclaration");
}

/** The instructions of a frame, without those of the functions in it. */
export function ownInstructions(frame: Frame, { instructions }: HirFunction): Instruction[] {
  const own: Instruction[] = [];
  for (let id = frame.end - 1; id >= frame.start; id--) {
    const instruction = instructions[id]!;
    if (instruction.frame !== frame || instruction.op === Op.Capture) continue;
    own.push(instruction);
    if (instruction.op === Op.Function) id = instruction.first;
  }
  return own.reverse();
}

/** Whether a call is made for its effect alone: `a.b();`, `a?.b();`, `ok && a.b();`, `await a.b();`. */
export function isResultDropped(call: Instruction): boolean {
  let value = call;
  for (let { parent } = value; parent !== null; { parent } = value) {
    const isLast = parent.op === Op.Select && (parent.name === "?." || value.has(Flag.Conditional));
    if (!isLast && parent.name !== "void" && parent.node.type !== "AwaitExpression") break;
    value = parent;
  }
  return value.has(Flag.Unused);
}

/** Only the first render's `Date.now()` counts in `useRef(Date.now())`. */
export function isInitialValue({ parent }: Instruction, types: Types): boolean {
  for (let outer = parent; outer !== null; outer = outer.parent) {
    const hook = types.hookOf(outer);
    if (hook !== HookKind.None) return hook === HookKind.State || hook === HookKind.Ref;
  }
  return false;
}

/** Whether a function is marked for some tool, or against this one, and so has to stay as it is. */
export function hasDirective(node: Node): boolean {
  const body = "body" in node ? (node.body as Node) : null;
  return (
    body?.type === "BlockStatement" &&
    body.directives?.some(({ value }) => value.value !== "use strict")
  );
}

/** Whether other code can stand for a value. `{ close() {} }` can become `{ close: … }`, unless it may use `super`. */
export function isReplaceable(value: Instruction): boolean {
  const { op, key, node } = value;
  if (value.has(Flag.Expression)) return true;
  const isMethod =
    op === Op.Function && node.type === "ObjectMethod" && node.kind === "method" && !node.computed;
  return (
    isMethod && key !== "__proto__" && !value.closure.readsImplicit && !value.has(Flag.Verbatim)
  );
}

export function isMemoCallback({ creation }: Frame, unit: Unit<"types">): boolean {
  return creation?.parent != null && unit.get("types").hookOf(creation.parent) === HookKind.Memo;
}

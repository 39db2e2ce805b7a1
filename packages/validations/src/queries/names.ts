import { isPick, Op, originOf, type Instruction } from "@rote/hir";

/** A value as the user wrote it, with anything but names left out: `rows[…].cells`. */
export function nameOf(value: Instruction): string {
  switch (value.op) {
    case Op.Property:
      return `${nameOf(value.operands[0]!)}.${value.name}`;
    case Op.Index:
      return `${nameOf(value.operands[0]!)}[…]`;
    case Op.Call:
    case Op.MethodCall:
      return `${calleeName(value)}()`;
    case Op.New:
      return `new ${calleeName(value)}()`;
    case Op.Load:
    case Op.Store:
    case Op.Cell:
    case Op.Capture:
    case Op.Global:
      return value.name;
    case Op.Select:
      return value.name === "?." ? nameOf(value.operands[0]!) : "(…)";
    default:
      return "(…)";
  }
}

export function calleeName({ op, name, operands }: Instruction): string {
  const first = nameOf(operands[0]!);
  if (op !== Op.MethodCall) return first;
  return name === "" ? `${first}[…]` : `${first}.${name}`;
}

/** A value as the properties that lead to it, through any variables, from the value `root`. */
export interface ValuePath {
  readonly root: Instruction;
  /** "" stands for a computed key. */
  readonly names: readonly string[];
}

export function placeOf(value: Instruction): ValuePath {
  const names: string[] = [];
  let root = originOf(value);
  while (isPick(root)) {
    const object = originOf(root.operands[0]!);
    if (object.position >= root.id) break;
    names.push(root.name);
    root = object;
  }
  return { root, names: names.reverse() };
}

/** Equal for two reads of the same place. */
export function placeKey({ root, names }: ValuePath): string {
  const start = root.op === Op.Global ? root.name : (root.variable?.cell ?? root).id;
  return [start, ...names].join(".");
}

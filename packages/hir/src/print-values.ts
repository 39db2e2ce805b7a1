import { Instruction, TAG_KEY } from "./instruction.js";
import { Flag, Op } from "./op.js";
import { Block, Frame, Variable, type Interval } from "./structure.js";

/** A user's fact is printed this many levels deep, which also ends any cycle. */
const PRINTED_DEPTH = 4;

const PRINTED_FLAGS: readonly (readonly [Flag, string])[] = [
  [Flag.Declaration, "declares"],
  [Flag.Optional, "?."],
  [Flag.OptionalCall, "?.()"],
  [Flag.Accessor, "accessor"],
  [Flag.Anchored, "anchored"],
];

export function valueName({ id }: Instruction): string {
  return `%${id}`;
}

export function blockName({ id }: Block): string {
  return `bb${id}`;
}

export function frameName({ id }: Frame): string {
  return `fn${id}`;
}

export function intervalText({ start, end }: Interval): string {
  return `%${start}..%${end - 1}`;
}

/** An enum member's name as words: "NonEscaping" gives "non escaping". */
export function words(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
}

/** Any value on one line, with the parts of the IR under their short names. */
export function printValue(value: unknown, depth = PRINTED_DEPTH): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value !== "object" || value === null) {
    return Object.is(value, -0) ? "-0" : String(value);
  }
  if (value instanceof Instruction) return valueName(value);
  if (value instanceof Block) return blockName(value);
  if (value instanceof Frame) return frameName(value);
  if (value instanceof Variable) return value.name;
  if (depth === 0) return "…";
  const print = (item: unknown): string => printValue(item, depth - 1);
  if (Array.isArray(value) || value instanceof Set) return `[${[...value].map(print).join(", ")}]`;
  const entries =
    value instanceof Map
      ? [...value].map(([key, item]) => `${print(key)} => ${print(item)}`)
      : Object.entries(value).map(([key, item]) => `${key}: ${print(item)}`);
  return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
}

function subjectOf(instruction: Instruction): string {
  const { op, name } = instruction;
  switch (op) {
    case Op.Constant:
    case Op.Param:
      return printValue(instruction.constant);
    case Op.Function:
      return frameName(instruction.closure);
    case Op.Property:
    case Op.SetProperty:
    case Op.Delete:
    case Op.MethodCall:
      return name === "" ? "[]" : `.${name}`;
    case Op.Jsx:
      return name === "" ? "" : `<${name}>`;
    default:
      return name;
  }
}

function operandText(user: Instruction, operand: Instruction, index: number): string {
  const name = valueName(operand);
  if (user.op === Op.Phi) return `${blockName(user.block.predecessors[index]!)}: ${name}`;
  if ((user.op !== Op.Jsx && user.op !== Op.Object) || operand.key === "") return name;
  return `${operand.key === TAG_KEY ? "tag" : operand.key}: ${name}`;
}

/** For example `%5 = MethodCall .map (%3, %4)`. */
export function printInstruction(instruction: Instruction): string {
  const operands = instruction.operands.map((operand, index) =>
    operandText(instruction, operand, index),
  );
  const parts = [
    `${valueName(instruction)} = ${Op[instruction.op]}`,
    subjectOf(instruction),
    operands.length === 0 ? "" : `(${operands.join(", ")})`,
    ...PRINTED_FLAGS.filter(([flag]) => instruction.has(flag)).map(([, text]) => text),
  ];
  return parts.filter((part) => part !== "").join(" ");
}

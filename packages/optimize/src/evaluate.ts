import type { Primitive } from "@rote/edits";

/** The answer for an operation that is left to run time. */
export const NOT_CONSTANT = Symbol("not constant");
export type Evaluated = Primitive | typeof NOT_CONSTANT;

export function evaluateUnary(operator: string, value: Primitive): Evaluated {
  if (operator === "!") return !value;
  if (operator === "typeof") return typeof value;
  return operator === "-" && typeof value === "number" ? -value : NOT_CONSTANT;
}

/** `**` is missing because engines round it differently. */
function evaluateArithmetic(operator: string, a: number, b: number): Evaluated {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "/":
      return a / b;
    case "%":
      return a % b;
    case "&":
      return a & b;
    case "|":
      return a | b;
    case "^":
      return a ^ b;
    case "<<":
      return a << b;
    case ">>":
      return a >> b;
    case ">>>":
      return a >>> b;
    case "<":
      return a < b;
    case "<=":
      return a <= b;
    case ">":
      return a > b;
    case ">=":
      return a >= b;
    default:
      return NOT_CONSTANT;
  }
}

export function evaluateBinary(operator: string, a: Primitive, b: Primitive): Evaluated {
  if (operator === "===") return a === b;
  if (operator === "!==") return a !== b;
  if (typeof a === "number" && typeof b === "number") return evaluateArithmetic(operator, a, b);
  if (operator !== "+" || (typeof a !== "string" && typeof b !== "string")) return NOT_CONSTANT;
  // Doubling a string in each of 30 statements must not exhaust the compiler's memory.
  const text = String(a) + String(b);
  return text.length <= 1024 ? text : NOT_CONSTANT;
}

// Which calls go through a list.
import {
  closureOf,
  Op,
  originOf,
  Use,
  useOfOperand,
  type Frame,
  type Instruction,
  type Types,
} from "@rote/hir";

/** A method that gives one result for each item. */
export function isMapMethod(method: string): boolean {
  return method === "map";
}

/** The function that `map`, `flatMap`, `forEach` or `Array.from` calls for each item of the operand before it. */
export function itemCallbackOf(call: Instruction, types: Types): Instruction | undefined {
  const signature = types.signatureOf(call);
  if (signature === null) return undefined;
  const wanted = call.name === "forEach" ? Use.Call : Use.CallAndKeep;
  return call.operands.find((_operand, index) => useOfOperand(signature, index) === wanted);
}

/** Whether a call makes a list of elements. */
export function rendersList(call: Instruction, types: Types): boolean {
  const callback = itemCallbackOf(call, types);
  const frame = closureOf(callback);
  if (frame === null) return callback !== undefined && call.key === "children";
  if (frame.makesElements || frame.captures.some((each) => closureOf(each)?.makesElements))
    return true;
  return (
    call.key === "children" &&
    frame.returns.some(({ operands }) => originOf(operands[0]!).op === Op.Call)
  );
}

/** Whether a closure gives an object literal, as one that makes a view model of an item does. */
export function makesRecords({ returns }: Frame): boolean {
  return returns.some(({ operands }) => {
    const result = originOf(operands[0]!);
    return [result, ...(result.op === Op.Select ? result.operands : [])].some(
      ({ op }) => op === Op.Object,
    );
  });
}

/** A method that gives back the array that it is called on, unchanged. */
export function givesReceiver(method: string): boolean {
  return method === "valueOf";
}

/** What tells one item from the others: an element's `key`, or an object's `key` or `id`. */
export function isItemKey({ key, parent }: Instruction): boolean {
  return key === "key" || (key === "id" && parent?.op === Op.Object);
}

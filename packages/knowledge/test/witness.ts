// Runs a real built-in on watched values, and lists what it did that its signature rules out.
import { CallForm, isCalled, Result, TypeKind, Use, useOfOperand, type Signature } from "@rote/hir";

interface Visit {
  readonly self: unknown;
  readonly given: readonly unknown[];
}

export interface Specimen {
  readonly value: unknown;
  /** The calls that it got, if it is a function. */
  readonly visits?: readonly Visit[];
  /** Whether it has moved on, if it is an iterator. */
  readonly isUsed?: () => boolean;
}

function callback(): Specimen {
  const visits: Visit[] = [];
  function value(this: unknown, ...given: unknown[]): unknown {
    visits.push({ self: this, given });
    return 1;
  }
  return { value, visits };
}

function iterator(item: unknown): Specimen {
  let isUsed = false;
  function* items(): Generator<unknown> {
    isUsed = true;
    yield item;
  }
  return { value: items(), isUsed: () => isUsed };
}

/** Each kind of argument is tried in each position. */
export const ARGUMENTS: Readonly<Record<string, () => Specimen>> = {
  undefined: () => ({ value: undefined }),
  number: () => ({ value: 1 }),
  text: () => ({ value: "[1]" }),
  object: () => ({ value: { part: {} } }),
  pairs: () => ({ value: [["key", {}]] }),
  pattern: () => ({ value: Object.assign(/1/g, { lastIndex: 1 }) }),
  callback,
  letters: () => iterator("a"),
  entries: () => iterator(["key", {}]),
};

function isObject(value: unknown): value is object {
  return Object(value) === value;
}

function partsOf(value: unknown): unknown[] {
  if (value instanceof Map) return [...value].flat();
  if (value instanceof Set) return [...value];
  if (value instanceof Date) return [value.getTime()];
  if (value instanceof RegExp) return [value.lastIndex];
  return isObject(value) ? Object.values(value) : [];
}

/** The value, if it is an object, and every object that it holds. */
function reach(value: unknown): Set<unknown> {
  const found = new Set<unknown>(isObject(value) ? [value] : []);
  for (const object of found)
    for (const part of partsOf(object)) if (isObject(part)) found.add(part);
  return found;
}

function isSame(left: readonly unknown[], right: readonly unknown[]): boolean {
  return left.length === right.length && left.every((part, at) => Object.is(part, right[at]));
}

export function overloadOf(
  signature: Signature,
  given: readonly unknown[],
  isNew: boolean,
): Signature {
  const forms: Record<CallForm, boolean> = {
    [CallForm.WithoutNew]: !isNew,
    [CallForm.NoArgument]: given.length === 0,
    [CallForm.FirstIsUndefined]: given[0] === undefined,
    [CallForm.SecondMayBeFunction]: isObject(given[1]) && !Array.isArray(given[1]),
  };
  return signature.overloads.find(({ form }) => forms[form])?.signature ?? signature;
}

function resultFaults(signature: Signature, result: unknown, before: Set<unknown>[]): string[] {
  const faults: string[] = [];
  const { kind } = signature.returns;
  if (kind === TypeKind.Primitive && isObject(result)) faults.push("returns an object");
  if (kind === TypeKind.Array && !Array.isArray(result)) faults.push("returns no array");
  const isNew = isObject(result) && !before.some((objects) => objects.has(result));
  if (signature.result === Result.Fresh && !isNew) faults.push("returns no new object");
  if (signature.result === Result.Kept && isNew) faults.push("returns a new object");
  return faults;
}

/** `operands` holds the receiver, then the arguments. A call that throws shows nothing. */
export function faultsOf(
  signature: Signature,
  operands: readonly Specimen[],
  run: () => unknown,
): string[] {
  const before = operands.map(({ value }) => reach(value));
  const parts = operands.map(({ value }) => partsOf(value));
  let result: unknown;
  try {
    result = run();
  } catch {
    return [];
  }
  const uses = operands.map((_, index) => useOfOperand(signature, index));
  const holder = operands[uses.indexOf(Use.Mutate)]?.value;
  const kept = new Set([...reach(result), ...reach(holder)]);
  const visits = operands.flatMap((operand) => operand.visits ?? []);
  const faults = resultFaults(signature, result, before);
  operands.forEach(({ value, isUsed, visits: own }, index) => {
    const use = uses[index]!;
    if (use === Use.Unknown || !isObject(value)) return;
    const fault = (verb: string): void => void faults.push(`${verb} operand ${index}`);
    if (use !== Use.Mutate && !isSame(parts[index]!, partsOf(value))) fault("changes");
    if (use !== Use.KeepItems && isUsed?.()) fault("uses up");
    if (!isCalled(use) && own?.length) fault("calls");
    if (use !== Use.Keep && use !== Use.Mutate && kept.has(value)) fault("keeps");
    if (use === Use.Read && [...before[index]!].some((part) => kept.has(part)))
      fault("keeps a part of");
    const isLent = index === 0 && signature.lendsReceiver;
    for (const { self, given } of visits) {
      const at = given.indexOf(value);
      if (self === value || (at >= 0 && !(isLent && at >= 2))) fault("gives a callback");
    }
  });
  return faults;
}

// Checks a guard against the code within it, without the reasoning by which its inputs were chosen.
import { Volatile } from "./facts.js";
import type { Guard } from "./guards.js";
import type { Instruction } from "./instruction.js";
import { Op } from "./op.js";
import { pathText, startsWithPath } from "./paths.js";
import { intervalText, valueName } from "./print-values.js";
import { coverOf, ScopeKind, type Scope } from "./scopes.js";
import type { HirFunction, Variable } from "./structure.js";
import { HookKind } from "./types.js";
import type { Unit } from "./unit.js";
import { about, type Complain } from "./verify-graph.js";

/** The instructions that a hit skips. */
function skippedBy({ scope, lifted }: Guard, { instructions }: HirFunction): Set<Instruction> {
  const cover = scope.kind === ScopeKind.Run ? coverOf(scope) : [scope];
  const skipped = new Set(cover.flatMap(({ start, end }) => instructions.slice(start, end)));
  for (const { first, id } of lifted)
    for (const part of instructions.slice(first, id + 1)) skipped.delete(part);
  return skipped;
}

/** The versions of a variable that a load may see, and that the guarded code does not itself make. */
function outsideDefinitions(
  load: Instruction,
  { frame, start, end }: Scope,
  skipped: ReadonlySet<Instruction>,
): Instruction[] {
  const outside: Instruction[] = [];
  const definitions = new Set(load.operands);
  for (const definition of definitions) {
    const { op, position, operands } = definition;
    const isWithin =
      op === Op.Phi || op === Op.Cell
        ? position >= start && position < end
        : skipped.has(definition);
    const leadsOn = op === Op.Capture ? definition.frame !== frame : op === Op.Phi && isWithin;
    if (leadsOn) for (const operand of operands) definitions.add(operand);
    else if (op === Op.Capture || !isWithin) outside.push(definition);
  }
  return outside;
}

/** A `useMemo` or `useCallback` that a guard replaces is no longer one. */
function isHookCall(call: Instruction, unit: Unit): boolean {
  if (unit.get("types").hookOf(call) === HookKind.None) return false;
  return !unit.get("manualMemos").some((memo) => memo.call === call);
}

/** Whether a variable can come out of a run with the value that it had before, in some render. */
function passesThrough(
  variable: Variable,
  scope: Scope,
  skipped: ReadonlySet<Instruction>,
  unit: Unit,
): boolean {
  const { start, end } = scope;
  return unit.get("ssa").some((phi) => {
    if (phi.variable !== variable || phi.position < start || phi.position >= end) return false;
    const later = unit
      .get("uses")
      .of(phi)
      .some((user) => user.op === Op.Load && user.id >= end);
    return (
      later && outsideDefinitions(phi, scope, skipped).some(({ id }) => unit.get("reactivity")[id])
    );
  });
}

/** Checks that a guard compares each changing value that is read within it, and skips nothing volatile. */
export function verifyInputs(guard: Guard, unit: Unit, complain: Complain): void {
  const { scope, dependencies } = guard;
  // One has the list that the user wrote, and the other compares what it holds.
  if (scope.kind === ScopeKind.Manual || scope.kind === ScopeKind.Rest) return;
  const name = `the guard of ${intervalText(scope)}`;
  const skipped = skippedBy(guard, unit.get("hir"));
  for (const instruction of skipped) {
    const { id, op, frame } = instruction;
    if (unit.get("removed")[id]) continue;
    if (frame === scope.frame && op !== Op.Capture && unit.get("volatility")[id] !== Volatile.No) {
      complain(about(instruction, `is volatile, and ${name} skips it`));
    }
    if (frame === scope.frame && unit.get("reruns").causes.has(instruction))
      complain(about(instruction, `has to run in each render, and ${name} skips it`));
    if (frame === scope.frame && isHookCall(instruction, unit))
      complain(about(instruction, `is a hook call, and ${name} skips it`));
    if (op !== Op.Load) continue;
    // A function that calls itself finds the cached copy.
    const changes = outsideDefinitions(instruction, scope, skipped).some(
      (definition) =>
        unit.get("reactivity")[definition.id] && definition.operands[0] !== scope.root,
    );
    const read = unit.get("paths").from(instruction);
    const call = read.read.parent;
    const isRecordMethod =
      call?.op === Op.MethodCall &&
      call.operands[0] === read.read &&
      unit.get("types").of(read.read).isRecord;
    const whole = isRecordMethod
      ? { ...read, steps: [...read.steps, { name: call.name, optional: true }] }
      : read;
    if (changes && !dependencies.some(({ path }) => startsWithPath(whole, path))) {
      complain(
        `${name} does not compare \`${pathText(read)}\`, which ${valueName(instruction)} reads`,
      );
    }
  }
  for (const variable of scope.outputs) {
    const isCompared = dependencies.some(
      ({ path }) => path.variable === variable && path.steps.length === 0,
    );
    if (!isCompared && passesThrough(variable, scope, skipped, unit))
      complain(`${name} does not compare \`${variable.name}\`, which it may leave as it was`);
  }
}

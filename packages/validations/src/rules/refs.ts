import {
  definePass,
  Flag,
  HookKind,
  isCall,
  Op,
  originOf,
  TypeKind,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { REF_CONTENT } from "@rote/knowledge";
import type { RelatedSpan } from "@rote/pipeline";
import { refPassedInRender, refReadInRender, refWrittenInRender } from "../catalogue/index.js";
import { blockIfEmpty, findSettledReads } from "../queries/lazy-refs.js";
import { calleeName, nameOf, placeKey, placeOf } from "../queries/names.js";
import { isInHandlerOrEffect, runsInRender } from "../queries/timing.js";

type Given = Unit<"hir" | "uses" | "dominators" | "types" | "closures" | "writes">;

function refArgument(call: Instruction, types: Types): Instruction | undefined {
  if (types.signatureOf(call)?.isUserCode === false) return undefined;
  if (types.hookOf(call) !== HookKind.None) return undefined;
  return call.operands.find((value, index) => index > 0 && types.of(value).kind === TypeKind.Ref);
}

/** Whether a local helper is called with a ref for this parameter. */
function receivesRef(param: Instruction, unit: Given): boolean {
  const closures = unit.get("closures");
  if (param.frame.parent === null || !runsInRender(param, closures)) return false;
  return unit.get("hir").instructions.some(({ op, operands }) => {
    const argument = op === Op.Call ? operands[(param.constant as number) + 1] : undefined;
    if (argument === undefined || unit.get("types").of(argument).kind !== TypeKind.Ref)
      return false;
    return closures.resolve(operands[0]) === param.frame;
  });
}

function isRef(value: Instruction, unit: Given): boolean {
  const types = unit.get("types");
  if (types.of(value).kind === TypeKind.Ref) return true;
  const origin = originOf(value);
  if (origin.op === Op.Param) return receivesRef(origin, unit);
  // What `forward(ref)` returns is a ref if it has a `current`.
  return isCall(origin) && refArgument(origin, types) !== undefined;
}

/** Whether the access is `ref.current = …`, or the start of `ref.current.count = …`. */
function isWrite(access: Instruction, instructions: readonly Instruction[]): boolean {
  if (access.op !== Op.Property) return true;
  let object = access;
  while (object.parent?.op === Op.Property) object = object.parent;
  const { parent } = object;
  if (parent?.op === Op.Delete) return true;
  if (
    parent === null ||
    (parent.node.type !== "AssignmentExpression" && parent.node.type !== "UpdateExpression")
  )
    return false;
  return instructions
    .slice(object.id, parent.id)
    .some(({ op, operands }) => op === Op.SetProperty && operands[0] === object);
}

function whereFrom(ref: Instruction): RelatedSpan[] {
  const origin = originOf(ref);
  return origin === ref ? [] : [{ span: origin.node, message: "The ref comes from here" }];
}

/** The accesses that fill an empty ref once: `if (ref.current === null) ref.current = make()`. */
function findInitialization(
  accesses: readonly Instruction[],
  unit: Unit<"uses" | "dominators">,
): Instruction[] {
  const uses = unit.get("uses");
  const dominators = unit.get("dominators");
  const allowed: Instruction[] = [];
  let test: Instruction | null = null;
  for (const access of accesses) {
    if (access.op === Op.Property) {
      if (blockIfEmpty(access, uses) !== null) test = access;
    } else if (test && dominators.dominates(blockIfEmpty(test, uses)!, access.block)) {
      // Each branch under the test may fill it, but only once.
      const previous = allowed.at(-1);
      if (!previous || !dominators.dominates(previous.block, access.block))
        allowed.push(test, access);
    }
  }
  return allowed;
}

/** A ref of this function's own that is filled once is a constant, unless it is just a flag. */
function isFilledOnce(
  accesses: readonly Instruction[],
  allowed: ReadonlySet<Instruction>,
  types: Types,
): boolean {
  if (allowed.size === 0 || types.hookOf(originOf(accesses[0]!.operands[0]!)) !== HookKind.Ref)
    return false;
  return accesses.every(
    (access) =>
      access.op === Op.Property || (allowed.has(access) && access.operands[1]?.op !== Op.Constant),
  );
}

/** `accesses` are all the reads and writes of one ref's `current`. */
function checkRef(accesses: readonly Instruction[], unit: Given): void {
  const allowed = new Set(findInitialization(accesses, unit));
  if (isFilledOnce(accesses, allowed, unit.get("types"))) return;
  for (const read of findSettledReads(originOf(accesses[0]!.operands[0]!), unit)) allowed.add(read);
  // `ref.current += 1` is one finding.
  const written = new Set(accesses.filter(({ op }) => op !== Op.Property).map(({ node }) => node));
  for (const access of accesses) {
    if (allowed.has(access) || !runsInRender(access, unit.get("closures"))) continue;
    if (access.op === Op.Property && written.has(access.node)) continue;
    const ref = access.operands[0]!;
    const entry = isWrite(access, unit.get("hir").instructions)
      ? refWrittenInRender
      : refReadInRender;
    unit.report(entry, access.node, nameOf(ref), { related: whereFrom(ref) });
  }
}

function checkAccesses(accesses: readonly Instruction[], unit: Given): void {
  const byRef = new Map<string, Instruction[]>();
  for (const access of accesses) {
    const key = placeKey(placeOf(access.operands[0]!));
    if (!byRef.get(key)?.push(access)) byRef.set(key, [access]);
  }
  for (const group of byRef.values()) checkRef(group, unit);
}

function checkCall(call: Instruction, unit: Unit<"types" | "closures">): void {
  const ref = refArgument(call, unit.get("types"));
  if (ref === undefined || !runsInRender(call, unit.get("closures"))) return;
  const details = { ref: nameOf(ref), callee: calleeName(call) };
  unit.report(refPassedInRender, call.node, details, { related: whereFrom(ref) });
}

/** Reports a ref that render reads or changes, other than to fill it once. */
export const validateNoRefAccessInRender = definePass({
  name: "validateNoRefAccessInRender",
  requires: ["hir", "uses", "dominators", "types", "closures", "writes"],
  enabled: ({ environment }) => environment.validateRefAccessDuringRender,
  run(unit) {
    const types = unit.get("types");
    const closures = unit.get("closures");
    const accesses: Instruction[] = [];
    let anyInRender = false;
    for (const instruction of unit.get("hir").instructions) {
      const { op } = instruction;
      if (op === Op.Call) {
        if (instruction.has(Flag.Unused)) checkCall(instruction, unit);
      } else if (op === Op.Property || op === Op.SetProperty || op === Op.Delete) {
        const object = instruction.operands[0]!;
        // Nothing can assign to the ref in `useRef(new Map()).current`.
        if (instruction.name !== REF_CONTENT || types.hookOf(object) === HookKind.Ref) continue;
        if (!isRef(object, unit)) continue;
        accesses.push(instruction);
        anyInRender ||=
          !isInHandlerOrEffect(instruction, types) && runsInRender(instruction, closures);
      }
    }
    if (anyInRender) checkAccesses(accesses, unit);
  },
});

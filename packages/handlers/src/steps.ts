import {
  ANY_KEY,
  CHILD_KEY,
  closureOf,
  Flag,
  Handling,
  handlingOf,
  HookKind,
  isArrayRest,
  isCalled,
  isMemoHook,
  NOTHING,
  objectChoices,
  Op,
  originOf,
  Result,
  RESULT_KEY,
  runsWithin,
  surroundingsOf,
  TAG_KEY,
  Use,
  useOfOperand,
  type Frame,
  type Instruction,
  type Path,
  type Signature,
  type Types,
  type Unit,
} from "@rote/hir";
import {
  bindsItsReceiver,
  callsAtOnce,
  callsItsReceiver,
  dispatchesEvent,
  givesReceiver,
  isAdderName,
  isBuiltinCall,
  isBuiltinElement,
  isEventProp,
  isMutatorName,
  itemCallbackOf,
  searchesByIdentity,
  showsChildren,
} from "@rote/knowledge";
import type { FunctionNode } from "@rote/pipeline";

type Given = Unit<"hir" | "uses" | "types" | "closures" | "dependencyLists">;

/** Values are followed into no more holders than this. */
const MAX_PATH = 6;

/** Takes the places that a value goes on to. */
export interface Trail {
  readonly goal: Handling;
  /** It is in `root`, at `path`, in which `ANY_KEY` is an item of an array. */
  go(root: Instruction, path: Path): true;
  /** An element, or a call that gives one, has it now, and has to be rendered. */
  receive(holder: Instruction): true;
}

function isList(path: Path): boolean {
  return path.every((key) => key === ANY_KEY);
}

/** Takes a function, an element or an array one use further. Each method says whether it is still in sight. */
export class Steps {
  private readonly types: Types;
  private readonly objectsWithThis = new Map<Instruction, boolean>();
  private readonly ends = new Map<Frame, number>();

  /** @param top The function whose result counts as rendered. */
  constructor(
    private readonly unit: Given,
    private readonly top: Frame,
  ) {
    this.types = unit.get("types");
  }

  take(value: Instruction, path: Path, user: Instruction, trail: Trail): boolean {
    const { op, name, operands, frame } = user;
    if (user.has(Flag.Rewritten) || user.has(Flag.Verbatim) || path.length > MAX_PATH) return false;
    if (trail.goal === Handling.Listed && path.length === 0 && this.readsItems(value, user))
      return true;
    switch (op) {
      case Op.Function:
      case Op.Branch:
        return true;
      case Op.Unary:
        return name === "!" || name === "typeof";
      case Op.Binary:
        return name.endsWith("==") && operands.some((operand) => operand.op === Op.Constant);
      case Op.Store:
        return user.variable!.cell === null && trail.go(user, path);
      case Op.Phi:
      case Op.Select:
        return !objectChoices(user).includes(value) || trail.go(user, path);
      case Op.Load:
      case Op.Capture:
      case Op.Sequence:
        return trail.go(user, path);
      case Op.Spread:
      case Op.Rest:
      case Op.Property:
      case Op.Index:
      case Op.Iterate:
        return (
          operands[0] === value &&
          path.length > 0 &&
          path[0] !== RESULT_KEY &&
          this.read(path, user, trail)
        );
      case Op.Object:
        if (this.hasThis(user)) return false;
        if (value.op === Op.Spread) return trail.go(user, path);
        return (
          value.key !== "" && !value.has(Flag.Accessor) && trail.go(user, [value.key, ...path])
        );
      case Op.Array:
        if (user.parent !== null && isMemoHook(this.types.hookOf(user.parent)))
          return this.isExact(user.parent);
        return trail.go(user, [ANY_KEY, ...path]);
      case Op.Return:
        if (frame === this.top) return trail.goal === Handling.Rendered && isList(path);
        return (
          frame.creation !== null &&
          !frame.suspends &&
          trail.go(frame.creation, [RESULT_KEY, ...path])
        );
      case Op.Jsx:
        return (
          value.key !== TAG_KEY &&
          this.toElement(user, value.op === Op.Spread ? path : [value.key, ...path], trail)
        );
      case Op.Call:
      case Op.MethodCall:
        return operands[0] === value
          ? this.toCallee(path, user, trail)
          : this.toArgument(value, path, user, trail);
      default:
        return false;
    }
  }

  /** Whether a use of an array gives the same for any other with the same items. */
  private readsItems(array: Instruction, user: Instruction): boolean {
    const { op, name, operands } = user;
    const index = operands.indexOf(array);
    if (op === Op.Property) return name === "length";
    if (op === Op.Jsx) return name !== "" && array.key === CHILD_KEY;
    if (op === Op.Index || op === Op.Iterate) return index === 0;
    if (op === Op.MethodCall && index === 0)
      return isBuiltinCall(user) && !isMutatorName(name) && !this.handsOutReceiver(user);
    const signature = this.types.signatureOf(user);
    if (signature === null || searchesByIdentity(name)) return false;
    const use = useOfOperand(signature, index);
    return (
      use === Use.Read ||
      use === Use.KeepItems ||
      (use === Use.ReachItems && signature.result === Result.Primitive)
    );
  }

  /** An array's method may give the array back, and gives it to a callback after the item and its index. */
  private handsOutReceiver(call: Instruction): boolean {
    if (givesReceiver(call.name)) return true;
    if (!isCalled(this.types.signatureOf(call)?.params[0])) return false;
    const callback = call.operands[1];
    const frame = closureOf(callback);
    if (frame !== null) return frame.mayReadArgument(2);
    return callback !== undefined && (this.types.of(callback).signature?.conduct.arity ?? 3) > 2;
  }

  /** Whether a method of an object literal can get at the others. */
  private hasThis(object: Instruction): boolean {
    const usesThis = (part: Instruction): boolean =>
      part.op === Op.Spread
        ? originOf(part.operands[0]!).op === Op.Global
        : (closureOf(part)?.readsImplicit ??
          this.types.of(part).signature?.conduct.runs.some(({ operand }) => operand === 0) ===
            true);
    if (!this.objectsWithThis.has(object))
      this.objectsWithThis.set(object, object.operands.some(usesThis));
    return this.objectsWithThis.get(object)!;
  }

  private read(path: Path, user: Instruction, trail: Trail): boolean {
    const { op, name, operands } = user;
    const [key, ...rest] = path;
    if (op === Op.Property)
      return key === ANY_KEY ? name === "length" : name !== key || trail.go(user, rest);
    if (op === Op.Index || op === Op.Iterate) return trail.go(user, rest);
    if (op === Op.Spread) return key !== ANY_KEY && trail.go(user, path);
    if (isArrayRest(user)) return false;
    const isTaken = (read: Instruction): boolean =>
      read.op === Op.Property && read.has(Flag.Pattern) && read.name === key;
    return this.unit.get("uses").of(operands[0]!).some(isTaken) || trail.go(user, path);
  }

  /** A `useMemo` or `useCallback` with any other list can hold an old render's values, or count on new ones. */
  private isExact(call: Instruction): boolean {
    const found = this.unit.get("dependencyLists").find((each) => each.call === call);
    return (
      found?.list != null && found.missing.length + found.extra.length === 0 && !found.suppressed
    );
  }

  private toElement(element: Instruction, prop: Path, trail: Trail): boolean {
    const { operands } = element;
    const tag = operands[0]?.key === TAG_KEY ? operands[0] : null;
    if (tag === null || showsChildren(tag, this.types)) {
      const isChild = prop[0] === CHILD_KEY && isList(prop.slice(1));
      const isHandler = prop.length === 1 && isEventProp(prop[0]!) && isBuiltinElement(element);
      const isOwn =
        trail.goal === Handling.Handled ? isHandler : trail.goal === Handling.Rendered && isChild;
      return isOwn && trail.receive(element);
    }
    if (this.isRecursion(tag)) return trail.go(this.top.params[0]!, prop) && trail.receive(element);
    return isHandledBy(this.types.of(tag).signature, 1, prop, trail.goal) && trail.receive(element);
  }

  /** A component that renders itself has no summary yet while that is made. */
  private isRecursion({ op, name, binding }: Instruction): boolean {
    const { unit, top } = this;
    return (
      op === Op.Global &&
      name === unit.target.name &&
      !binding.changes &&
      surroundingsOf(unit).isSummarised &&
      top.params.length > 0
    );
  }

  /** The value is called, or a method of it is. */
  private toCallee(path: Path, call: Instruction, trail: Trail): boolean {
    const { op, name } = call;
    let callee = path;
    if (op === Op.MethodCall) {
      if (path[0] === ANY_KEY) return this.toArrayMethod(path, call, trail);
      if (path.length === 0 && bindsItsReceiver(name)) return trail.go(call, path);
      if (path.length === 0 || path[0] === RESULT_KEY || name === "") {
        if (!callsItsReceiver(name)) return false;
      } else if (name === path[0]) callee = path.slice(1);
      else return true;
    }
    return callee[0] === RESULT_KEY
      ? trail.go(call, callee.slice(1))
      : callee.length === 0 && this.isInEvent(call, trail);
  }

  private toArrayMethod(path: Path, call: Instruction, trail: Trail): boolean {
    const signature = this.types.signatureOf(call);
    if (signature === null || signature.isUserCode || signature.result === Result.Unknown)
      return false;
    const { result, params } = signature;
    if (isCalled(params[0])) {
      const callback = closureOf(call.operands[1]);
      if (callback === null || this.unit.get("closures").inlinedAt(callback) === null) return false;
      for (const item of callback.params) trail.go(item, path.slice(1));
    } else if (result === Result.Primitive) return isAdderName(call.name);
    if (result === Result.Primitive || params[0] === Use.CallAndKeep) return true;
    return trail.go(call, result === Result.Kept ? path.slice(1) : path);
  }

  private toArgument(value: Instruction, path: Path, call: Instruction, trail: Trail): boolean {
    const { types } = this;
    const { op, name, operands } = call;
    if (operands.some((operand) => operand.op === Op.Iterate)) return false;
    const index = operands.indexOf(value);
    const signature = types.signatureOf(call);
    if (signature === null) {
      const callee = op === Op.Call ? closureOf(operands[0]) : null;
      const param = callee?.params[index - 1];
      return (
        param !== undefined &&
        param.node.type !== "RestElement" &&
        !callee!.readsImplicit &&
        trail.go(param, path)
      );
    }
    const { hook } = signature;
    if (isMemoHook(hook)) {
      if (index > 1 || !this.isExact(call)) return false;
      return hook === HookKind.Callback
        ? trail.go(call, path)
        : path[0] === RESULT_KEY && trail.go(call, path.slice(1));
    }
    if (path[0] === RESULT_KEY && itemCallbackOf(call, types) === value)
      return trail.go(call, [ANY_KEY, ...path.slice(1)]);
    if (path.length === 0 && callsAtOnce(signature, index)) return this.isInEvent(call, trail);
    const array = originOf(operands[0]!);
    if (array.op === Op.Array && isAdderName(name))
      return (
        runsWithin(call.frame, array.frame, this.unit.get("closures")) &&
        trail.go(array, [ANY_KEY, ...path])
      );
    return isHandledBy(signature, index, path, trail.goal) && trail.receive(call);
  }

  /** A call is a part of an event if its own function is a handler, and has not yet waited for anything. */
  private isInEvent({ id, frame, block }: Instruction, trail: Trail): boolean {
    if (trail.goal !== Handling.Handled || frame === this.top || frame.creation === null)
      return false;
    // In a loop, what is written later comes first too.
    const last = block.loop === null ? id : frame.end;
    return last <= this.endOfEvent(frame) && trail.go(frame.creation, NOTHING);
  }

  /** Where a handler first waits, or dispatches another event, during which the latch cannot tell what is committed. */
  private endOfEvent(frame: Frame): number {
    if (!this.ends.has(frame)) {
      const ends = (at: Instruction): boolean =>
        (at.op === Op.MethodCall && dispatchesEvent(at.name)) || (frame.suspends && mayWait(at));
      const end = this.unit.get("hir").instructions.slice(frame.start, frame.end).find(ends);
      this.ends.set(frame, (frame.node as FunctionNode).generator ? -1 : (end?.id ?? frame.end));
    }
    return this.ends.get(frame)!;
  }
}

/** `await`, and `for await` or `await using`. */
function mayWait({ op, block, flags }: Instruction): boolean {
  return op === Op.Opaque || block.loop !== null || (flags & Flag.Anchored) !== 0;
}

function isHandledBy(
  signature: Signature | null,
  operand: number,
  given: Path,
  goal: Handling,
): boolean {
  // What renders an element also renders an array of them.
  const path =
    goal === Handling.Rendered
      ? given.slice(0, given.findLastIndex((key) => key !== ANY_KEY) + 1)
      : given;
  if (signature === null || path.includes(ANY_KEY)) return false;
  const isEvent = path.length === 1 && isEventProp(path[0]!);
  const handling =
    handlingOf(signature.conduct, operand, path) ??
    (isEvent ? handlingOf(signature.conduct, operand, [ANY_KEY]) : undefined);
  return ((handling ?? Handling.Unknown) & goal) !== 0;
}

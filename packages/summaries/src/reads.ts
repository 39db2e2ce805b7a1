import {
  ANY_DEPTH,
  causeAt,
  closureOf,
  comesFromOutside,
  contentsAt,
  Evidence,
  HookKind,
  isCall,
  isCallOrNew,
  isResultDropped,
  isTrusting,
  isWithin,
  NO_VARIABLES,
  NOTHING,
  Op,
  outerNameOf,
  overlap,
  ownInstructions,
  TAG_KEY,
  unionOf,
  Volatile,
  type Cause,
  type Frame,
  type Instruction,
  type Origin,
  type PackageFunction,
  type Part,
  type Path,
  type Types,
  type Unit,
  type VariableSet,
} from "@rote/hir";
import {
  forcesRenders,
  intrinsicVolatility,
  isForeignObject,
  isHookName,
  isRenderedClosure,
  keepsState,
  OUTSIDE_TYPE,
  packageFunctionsOf,
  REF_CONTENT,
} from "@rote/knowledge";
import { partsOf } from "./parts.js";
import { mutationsOf } from "./results.js";
import { isFilledByRenderAlone, isKeptSilently, isShared } from "./sharing.js";
import { findShownValues } from "./shown-values.js";

type Given = Unit<"hir" | "uses" | "types" | "closures" | "origins" | "invocations">;

const looksOutward = (instruction: Instruction): boolean =>
  isCall(instruction) || (instruction.op === Op.Property && instruction.name === REF_CONTENT);

/** Gathers what a call of one function reads and runs, with the closures that it calls. */
export class CallReads {
  reads: Cause | null = null;
  shows: Cause | null = null;
  forces = false;
  trusts = false;
  packageCalls: PackageFunction[] | undefined;
  keepsState = false;
  followsRenders = false;
  /** Whether it loops, or calls anything that may. */
  iterates = false;
  readonly runs: Part[] = [];
  readonly lists: Part[] = [];
  readonly outerReads: VariableSet[] = [];
  readonly outerShown: VariableSet[] = [];
  private readonly types: Types;
  private readonly frames: Set<Frame>;
  private shown: ReadonlySet<Instruction> | null = null;

  constructor(
    private readonly frame: Frame,
    private readonly unit: Given,
    private readonly memoTables: ReadonlySet<string>,
    also: readonly Frame[] = NOTHING,
  ) {
    this.types = unit.get("types");
    this.frames = new Set([frame, ...also]);
    // A set's iterator also yields what is added meanwhile.
    for (const each of this.frames) {
      for (const instruction of ownInstructions(each, unit.get("hir"))) this.visit(instruction);
      for (const capture of each.captures)
        if (!isWithin(capture.variable!.frame, frame)) this.visitCapture(capture);
    }
  }

  runsNow(frame: Frame): boolean {
    return this.frames.has(frame);
  }

  private note(at: Instruction, reason: Volatile, isShown: boolean): void {
    if (this.reads !== null && (this.shows !== null || !isShown)) return;
    const cause = causeAt(at, reason, this.unit);
    this.add(at, cause, isShown ? cause : null);
  }

  private noteCaptured(at: Instruction, reason: Volatile, isCertain: boolean): void {
    const cause = causeAt(at, reason, this.unit);
    this.reads ??= cause;
    if (isCertain) this.shows ??= cause;
  }

  private add(at: Instruction, reads: Cause | null, shows: Cause | null): void {
    this.reads ??= reads;
    if (shows !== null && this.shows === null && this.isShown(at)) this.shows = shows;
  }

  private addOuter(at: Instruction, read: VariableSet, shown: VariableSet): void {
    this.outerReads.push(read);
    if (shown !== NO_VARIABLES && this.isShown(at)) this.outerShown.push(shown);
  }

  /** A hook's `return { settings }` leaves it to the caller to read them, or not. */
  private isHandedBack({ parent }: Instruction): boolean {
    if (parent?.op !== Op.Object || !isHookName(this.unit.target.name ?? "")) return false;
    return parent.frame.parent === null && this.unit.get("uses").of(parent)[0]?.op === Op.Return;
  }

  /** Whether a part of a call's result may be shown. */
  private showsPart(call: Instruction, part: Path): boolean {
    return this.unit
      .get("uses")
      .of(call)
      .some(
        (user) => user.op !== Op.Property || (overlap(part, [user.name]) && this.isShown(user)),
      );
  }

  isShown(value: Instruction): boolean {
    if (isCall(value) && isResultDropped(value)) return false;
    return (this.shown ??= findShownValues(this.frame, this.unit)).has(value);
  }

  private visit(instruction: Instruction): void {
    const { op, name, block } = instruction;
    this.iterates ||= block.loop !== null || op === Op.Opaque;
    if (op === Op.Global || op === Op.StoreGlobal) {
      if (op === Op.Global) this.visitOuterName(instruction);
      if (this.memoTables.has(name)) return;
    }
    const reason = intrinsicVolatility(instruction, this.unit);
    if (reason === Volatile.Ref && !isCallOrNew(instruction)) this.visitRefRead(instruction);
    else if (reason !== Volatile.No && reason !== Volatile.Implicit) {
      this.note(
        instruction,
        reason,
        reason === Volatile.Impure ||
          reason === Volatile.Browser ||
          reason === Volatile.ModuleVariable,
      );
    }
    if (isCallOrNew(instruction) || op === Op.Jsx) this.visitCall(instruction);
    // A render prop runs as a part of this render, in whichever component gets it.
    else if (
      op === Op.Function &&
      instruction.parent?.op === Op.Jsx &&
      isRenderedClosure(instruction, this.types)
    )
      this.frames.add(instruction.closure);
  }

  private visitOuterName(root: Instruction): void {
    const path: string[] = [];
    let read = root;
    for (; read.parent?.op === Op.Property; read = read.parent) path.push(read.parent.name);
    const isReceiver = read.parent?.op === Op.MethodCall && read.parent.operands[0] === read;
    const origin = { root, path: isReceiver ? [...path, read.parent!.name] : path };
    const { name, path: rest } = outerNameOf(origin);
    if (name.changes && !this.memoTables.has(root.name))
      this.note(root, Volatile.ModuleVariable, true);
    const contents = contentsAt(origin);
    this.addOuter(root, contents, this.isHandedBack(read) ? NO_VARIABLES : contents);
    // `i18n.language` is compared where a component reads it, so a helper that reads it has to run.
    if (
      isForeignObject(name) &&
      rest.length > Number(isReceiver) &&
      read.key !== TAG_KEY &&
      this.types.of(read) === OUTSIDE_TYPE
    )
      this.note(read, Volatile.Unseen, false);
  }

  private visitRefRead(read: Instruction): void {
    for (const origin of this.unit.get("origins").of(read.operands[0]!)) {
      const { root, path } = origin;
      const parts = partsOf({ root, path: [...path, REF_CONTENT] }, this.frame);
      this.runs.push(...parts);
      if (parts.length > 0) continue;
      const isOwn =
        this.types.hookOf(root) === HookKind.Ref && isFilledByRenderAlone(root, this.unit);
      this.note(read, Volatile.Ref, !isOwn && comesFromOutside(root, this.types));
    }
  }

  private visitCall(call: Instruction): void {
    const { unit, types } = this;
    const signature = types.signatureOf(call);
    this.iterates ||= call.op !== Op.Jsx && (signature === null || signature.iterates);
    if (types.hookOf(call) !== HookKind.None) this.note(call, Volatile.Hook, false);
    this.keepsState ||= call.frame === this.frame && keepsState(call, types);
    this.followsRenders ||= this.actsAfterEachRender(call);
    this.forces ||= isCall(call) && forcesRenders(call, unit);
    if (unit.module.inspection?.verify)
      this.packageCalls = packageFunctionsOf(call, unit, this.packageCalls);
    const invocation = unit.get("invocations").of(call);
    if (invocation === null) return;
    this.trusts ||= isTrusting(invocation);
    for (const frame of invocation.frames) this.frames.add(frame);
    for (const { reads, shows, handsBack, outerReads, outerShown } of invocation.callees) {
      this.add(call, reads, shows);
      const handedBack = handsBack
        .filter(({ path }) => this.showsPart(call, path))
        .map(({ variables }) => variables);
      this.addOuter(call, outerReads, unionOf(NOTHING, [outerShown, ...handedBack]));
    }
    for (const { shows, outerShown, followsRenders } of invocation.components) {
      this.followsRenders ||= followsRenders;

      this.add(call, shows, shows);
      this.addOuter(call, outerShown, outerShown);
    }
    for (const origin of invocation.listed) this.lists.push(...partsOf(origin, this.frame));
    for (const origin of invocation.unseen) this.visitUnseen(call, origin);
  }

  /** One that only assigns, as to a ref, has nothing new to do while the props are the same. */
  private actsAfterEachRender(call: Instruction): boolean {
    const hook = this.types.hookOf(call);
    if (hook === HookKind.Custom) return this.types.signatureOf(call)!.conduct.followsRenders;
    if (hook !== HookKind.Effect || call.operands.length > 2) return false;
    const effect = closureOf(call.operands[1]);
    return effect === null || ownInstructions(effect, this.unit.get("hir")).some(looksOutward);
  }

  private visitUnseen(call: Instruction, origin: Origin): void {
    const { root } = origin;
    if (root.op === Op.Global && this.memoTables.has(root.name)) return;
    const parts = partsOf(origin, this.frame);
    if (parts.length > 0) return void this.runs.push(...parts);
    const isCaptured =
      (root.op === Op.Param || root.variable !== null) && !isWithin(root.frame, this.frame);
    this.note(
      call,
      Volatile.Unseen,
      isCaptured || isShared(origin, this.types) || isKeptSilently(origin, this.types),
    );
  }

  /** A closure outlives the call that made it, whose variables other closures may change. */
  private visitCapture(capture: Instruction): void {
    const { unit } = this;
    const { stores, frame, cell } = capture.variable!;
    if (cell !== null && stores.some((store) => store.frame !== frame))
      return this.noteCaptured(capture, Volatile.Reassigned, true);
    for (const origin of unit.get("origins").of(capture, [ANY_DEPTH])) {
      for (const { at, evidence } of mutationsOf(origin, unit))
        this.noteCaptured(at, Volatile.Mutated, evidence === Evidence.Certain);
      const { root, path } = origin;
      if (this.types.signatureOf(root)?.conduct.changing.some((part) => overlap(part, path)))
        this.noteCaptured(capture, Volatile.Mutated, this.types.hookOf(root) === HookKind.None);
    }
  }
}

/** Whether a getter can give something new although its object has not changed. */
export function readsOtherState(getter: Frame, unit: Given): boolean {
  const { reads, outerReads } = new CallReads(getter, unit, new Set());
  return reads !== null || outerReads.some((variables) => variables !== NO_VARIABLES);
}

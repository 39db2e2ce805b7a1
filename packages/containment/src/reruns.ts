import {
  causeAt,
  CHILD_KEY,
  contentsAt,
  Flag,
  HookKind,
  isCall,
  isCallOrNew,
  itemBehind,
  mayRepeat,
  Op,
  originOf,
  ownInstructions,
  Search,
  surroundingsOf,
  TypeKind,
  Volatile,
  type ById,
  type Cause,
  type Frame,
  type Instruction,
  type Origin,
  type Reruns,
  type Types,
  type Unit,
} from "@rote/hir";
import { isRenderedClosure, propsOf, rendersList } from "@rote/knowledge";
import { ChangingValues, givesChangingValue } from "./changing-values.js";
import { Consumption, consumptionBy, isLookedInto } from "./consumers.js";
import { findRemadeEntries } from "./listed-values.js";
import { findOuterPaths } from "./outer-paths.js";
import { findRepeatedWatches } from "./repeated-watches.js";
import { findSharedWrites } from "./shared-writes.js";

type Given = Unit<
  "hir" | "uses" | "types" | "closures" | "origins" | "invocations" | "effects" | "dependencyLists"
>;

const READS = new Set([Op.Load, Op.Global, Op.Property, Op.Index, Op.Call, Op.MethodCall]);

/** Whether nothing but the caller of a closure decides what this is. */
function isGivenByCaller({ root }: Origin): boolean {
  return root.op === Op.Param && root.frame.parent !== null;
}

function isLookedIntoHere({ parent }: Instruction): boolean {
  return (
    parent === null ||
    isCallOrNew(parent) ||
    parent.op === Op.Index ||
    parent.op === Op.Iterate ||
    parent.op === Op.Spread
  );
}

class RerunFinder {
  private readonly causes = new Map<Instruction, Cause>();
  private readonly watched = new Set<Instruction>();
  private readonly changing: ChangingValues;
  private readonly types: Types;
  /** Why calling a closure again can give something new. */
  private readonly whenRun = new Search<Frame, Cause>((frame, next) =>
    this.visitFrame(frame, next, true),
  );
  /** The same, for the same arguments. */
  private readonly whenRunAlike = new Search<Frame, Cause>((frame, next) =>
    this.visitFrame(frame, next, false),
  );

  constructor(
    private readonly unit: Given,
    private readonly volatility: ById<Volatile>,
  ) {
    this.types = unit.get("types");
    this.changing = new ChangingValues(unit);
  }

  find(): Reruns {
    const { unit, causes, watched } = this;
    const { instructions, bodySize } = unit.get("hir");
    const closures = unit.get("closures");
    for (let id = 0; id < bodySize; id++) {
      const instruction = instructions[id]!;
      if (closures.isPartOfRender(instruction.frame)) this.visit(instruction);
      // A render prop's elements go to children too, whenever it runs.
      else if (instruction.frame.makesElements && this.changeIn(instruction)?.isDeep)
        this.watch(instruction);
    }
    return {
      causes,
      watched,
      watchedForItems: findRepeatedWatches(watched, unit),
      watchedVariables: this.changing.watchedVariables,
      touched: findSharedWrites(unit),
      outerPaths: findOuterPaths(unit),
      remade: findRemadeEntries(unit),
      whenRun: (frame) => this.whenRun.from(frame),
    };
  }

  private visit(instruction: Instruction): void {
    const { unit } = this;
    const change = this.changeIn(instruction);
    if (change !== null) this.causes.set(instruction, change.cause);
    if (change?.isDeep) this.watch(instruction);
    if (this.types.hookOf(instruction) !== HookKind.None) return;
    const called: Frame[] = [];
    let cause = this.ownCause(instruction, called, true);
    for (const frame of called) cause ??= this.whenRun.from(frame);
    if (cause === null) return;
    this.causes.set(instruction, cause);
    if (!isCall(instruction) || this.volatility[instruction.id] !== Volatile.No) return;
    if (!rendersList(instruction, this.types) && isLookedInto(instruction, unit))
      this.watch(instruction);
  }

  private watch(value: Instruction): void {
    // A link of an optional chain cannot be wrapped, but the whole chain can.
    let whole = value;
    while (whole.has(Flag.InChain) && !whole.has(Flag.Expression)) whole = whole.parent!;
    if (!whole.has(Flag.Verbatim) && (whole.has(Flag.Expression) || whole.parent?.op === Op.Object))
      this.watched.add(whole);
  }

  /** Whether the instruction ends a read of something that changes in place, and what then looks into it. */
  private changeIn(value: Instruction): { cause: Cause; isDeep: boolean } | null {
    const { unit, types } = this;
    if (!this.changing.mayExist || !READS.has(value.op) || value.has(Flag.Pattern)) return null;
    if (
      isCall(value) &&
      types.signatureOf(value)?.isUserCode !== true &&
      types.hookOf(value) === HookKind.None &&
      !givesChangingValue(value, types)
    )
      return null;
    const { kind, signature } = types.of(value);
    if (kind === TypeKind.Ref || kind === TypeKind.Function || signature !== null) return null;
    let consumption = Consumption.None;
    for (const user of unit.get("uses").of(value)) {
      // An array that is rendered has to be compared by its items.
      const isRendered = user.op === Op.Jsx && value.key === CHILD_KEY;
      consumption = Math.max(
        consumption,
        isRendered ? Consumption.Deep : consumptionBy(value, user, unit),
      );
    }
    if (consumption === Consumption.None) return null;
    // A callback's item is watched with its list.
    if (itemBehind(value, unit.get("closures"))?.op === Op.Param) return null;
    const cause = this.changing.causeOf(value);
    // `className={CLASSES.root}` is an input already, and most likely a primitive.
    if (cause?.reason === Volatile.Exported && value.op === Op.Property && !isLookedIntoHere(value))
      return null;
    if (cause !== null) return { cause, isDeep: consumption === Consumption.Deep };
    // A guard may compare less than the whole path, and would then miss an assignment on the way.
    let object = value;
    while (object.op === Op.Property && originOf(object.operands[0]!) !== propsOf(unit))
      object = object.operands[0]!;
    const outer = object === value ? null : this.changing.causeOf(object);
    return outer && { cause: outer, isDeep: false };
  }

  private visitFrame(frame: Frame, called: Frame[], countsArguments: boolean): Cause | null {
    for (const instruction of ownInstructions(frame, this.unit.get("hir"))) {
      const reason = this.volatility[instruction.id]!;
      if (reason !== Volatile.No) return causeAt(instruction, reason, this.unit);
      const cause =
        this.changeIn(instruction)?.cause ?? this.ownCause(instruction, called, countsArguments);
      if (cause !== null) return cause;
    }
    return null;
  }

  /** Adds the closures that the instruction runs to `called`. */
  private ownCause(
    instruction: Instruction,
    called: Frame[],
    countsArguments: boolean,
  ): Cause | null {
    const { unit } = this;
    if (instruction.op === Op.Global)
      return instruction.binding.changes
        ? causeAt(instruction, Volatile.ModuleVariable, unit)
        : null;
    if (instruction.op === Op.Function)
      return isRenderedClosure(instruction, this.types)
        ? this.whenRunAlike.from(instruction.closure)
        : null;
    if (instruction.op === Op.Property) {
      const object = instruction.operands[0]!;
      const isLet = object.op === Op.Global && object.binding.member?.(instruction.name)?.changes;
      return isLet ? causeAt(instruction, Volatile.ModuleVariable, unit) : null;
    }
    const invocation = unit.get("invocations").of(instruction);
    if (invocation === null) return null;
    const { frames, callees, components, unseen, isTrusted } = invocation;
    called.push(...frames);
    const surroundings = surroundingsOf(unit);
    let cause: Cause | null = null;
    for (const { reads, outerReads } of callees)
      cause ??= reads ?? surroundings.changeAmong(outerReads);
    for (const { shows, outerShown } of components)
      cause ??= shows ?? surroundings.changeAmong(outerShown);
    // A list that React Compiler makes anew renders all its items.
    const isListed = mayRepeat(instruction);
    if (isListed && components.some(({ followsRenders }) => followsRenders))
      cause ??= causeAt(instruction, Volatile.Effect, unit);
    // `Session.user()` may read what the class itself holds.
    if (
      instruction.op === Op.MethodCall &&
      this.types.of(instruction.operands[0]!).signature !== null
    ) {
      cause ??= surroundings.changeAmong(
        contentsAt({ root: originOf(instruction.operands[0]!), path: [instruction.name] }),
      );
    }
    if (cause !== null) return cause;
    if (countsArguments ? unseen.length > 0 : !unseen.every(isGivenByCaller)) {
      const { detail, place } = causeAt(instruction, Volatile.Unseen, unit);
      return {
        reason: Volatile.Unseen,
        detail: instruction.op === Op.Jsx ? (unseen[0]!.path.at(-1) ?? "") : detail,
        place,
      };
    }
    const { forcedBy } = this.changing;
    return isTrusted && forcedBy !== undefined ? causeAt(forcedBy, Volatile.Forced, unit) : null;
  }
}

/** Finds what has to be evaluated in each render, and is then compared like any other input. */
export function findReruns(unit: Given, volatility: ById<Volatile>): Reruns {
  return new RerunFinder(unit, volatility).find();
}

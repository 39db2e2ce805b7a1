import {
  ANY_DEPTH,
  comesFromOutside,
  Evidence,
  HookKind,
  identityOf,
  isCallOrNew,
  isOneValue,
  isResultDropped,
  isWithin,
  MAY_OUTLIVE_RENDER,
  NOTHING,
  Op,
  runsWithin,
  STEADY,
  TAG_KEY,
  Timing,
  TypeKind,
  Use,
  type Closures,
  type Instruction,
  type Invocations,
  type Mutation,
  type Origin,
  type Origins,
  type Types,
  type Unit,
} from "@rote/hir";
import {
  createsElement,
  isDateMutatorName,
  isMutatorName,
  isRefContent,
  propsOf,
} from "@rote/knowledge";
import { propsOfElement } from "./arguments.js";
import { InvocationBuilder } from "./invocation.js";

/** Answers on demand what each call runs, and what the function changes in place. */
export class InvocationFinder implements Invocations {
  private readonly known = new Map<Instruction, InvocationBuilder>();
  private byRoot: Map<unknown, Mutation[]> | null = null;
  private found: Mutation[] | null = null;
  private readonly types: Types;

  constructor(
    private readonly unit: Unit<"hir" | "types">,
    private readonly closures: Closures,
    private readonly origins: Origins,
  ) {
    this.types = unit.get("types");
  }

  of(instruction: Instruction): InvocationBuilder | null {
    const isElement = instruction.op === Op.Jsx && instruction.operands[0]?.key === TAG_KEY;
    if (!isElement && !this.runsOtherCode(instruction)) return null;
    let invocation = this.known.get(instruction);
    if (invocation !== undefined) return invocation;
    invocation = new InvocationBuilder(this.unit, this.origins);
    this.known.set(instruction, invocation);
    return isElement
      ? invocation.addElement(instruction.operands[0]!, propsOfElement(instruction))
      : invocation.addCall(instruction);
  }

  private runsOtherCode(call: Instruction): boolean {
    if (!isCallOrNew(call)) return false;
    const signature = this.types.signatureOf(call);
    // React's functions that take a component, a reducer or an updater.
    if (call.operands.length > 1 && this.types.of(call.operands[1]!).signature?.isUserCode)
      return true;
    if (signature !== null && createsElement(signature)) return true;
    return (
      signature === null ||
      signature.iterates ||
      signature.isUserCode ||
      signature.conduct !== STEADY
    );
  }

  get mutations(): readonly Mutation[] {
    if (this.found !== null) return this.found;
    this.found = [];
    for (const at of this.unit.get("hir").instructions) {
      const { op, name, operands } = at;
      if (op === Op.SetProperty || op === Op.Delete) {
        if (!isRefContent(name, operands[0]!, this.types))
          this.addValue(at, operands[0], Evidence.Certain);
      } else if (isCallOrNew(at) || op === Op.Jsx) this.visitCall(at);
    }
    return this.found;
  }

  mutationsOf(origin: Origin): readonly Mutation[] {
    if (this.byRoot === null) {
      this.byRoot = new Map();
      for (const mutation of this.mutations) {
        const key = identityOf(mutation);
        if (!this.byRoot.get(key)?.push(mutation)) this.byRoot.set(key, [mutation]);
      }
    }
    return this.byRoot.get(identityOf(origin)) ?? NOTHING;
  }

  private visitCall(at: Instruction): void {
    const { op, name, operands, frame } = at;
    const signature = this.types.signatureOf(at);
    if (signature?.receiver === Use.Mutate) this.addValue(at, operands[0], Evidence.Certain);
    else if (signature?.params[0] === Use.Mutate) this.addValue(at, operands[1], Evidence.Certain);
    else if (
      signature === null &&
      op === Op.MethodCall &&
      (isMutatorName(name) || isDateMutatorName(name))
    )
      this.addValue(at, operands[0], Evidence.Command);
    const invocation = this.of(at);
    if (invocation === null) return;
    for (const { origin, part, isOnly } of invocation.written) {
      // A weak guess is no reason to make an array anew, here or in the components that hand it down.
      const isHandedDown =
        origin.root.op === Op.Param || !comesFromOutside(origin.root, this.types);
      const guess =
        part.isWeak && isHandedDown && this.runsApart(at) ? Evidence.Argument : Evidence.Command;
      this.add(at, origin, part.guessed ? guess : Evidence.Certain, isOnly);
    }
    const isUnused = isResultDropped(at);
    if (invocation.isTrusted && isUnused) {
      for (const argument of operands.slice(1)) this.addValue(at, argument, Evidence.Argument);
    }
    // What render calls for its result only reads.
    if (invocation.receivers.length === 0) return;
    if (isUnused || this.closures.timingOf(frame) & ~Timing.Render) {
      for (const origin of invocation.receivers)
        this.add(at, origin, Evidence.Command, isOneValue(invocation.receivers, this.types));
    }
  }

  private addValue(at: Instruction, value: Instruction | undefined, evidence: Evidence): void {
    const origins = value === undefined ? NOTHING : this.origins.of(value);
    for (const origin of origins) this.add(at, origin, evidence, isOneValue(origins, this.types));
  }

  /** @param isOnly Whether the changed value has no other origin. */
  private add(at: Instruction, origin: Origin, evidence: Evidence, isOnly: boolean): void {
    const { root } = origin;
    let { path } = origin;
    if (evidence !== Evidence.Certain) {
      // The methods of a literal, and those of the props, are functions that it merely holds.
      const isHolder = root.op === Op.Object || root.op === Op.Rest || root === propsOf(this.unit);
      if (root.op === Op.Function || (isHolder && path.length === 0)) return;
      if (path.at(-1) !== ANY_DEPTH) path = [...path, ANY_DEPTH];
    }
    // `rows.shift()` in a child counts on a new array each time.
    const isUsedUp =
      evidence > Evidence.Argument &&
      this.runsApart(at) &&
      this.types.of(root).kind === TypeKind.Array &&
      origin.path.length === 0;
    if (!isUsedUp && this.isBuilding(at, root)) return;
    const isLoose = !isOnly || evidence === Evidence.Argument || origin.path.includes(ANY_DEPTH);
    const isFaint =
      isLoose &&
      !this.runsApart(at) &&
      (this.closures.timingOf(at.frame) & MAY_OUTLIVE_RENDER) === 0;
    this.found!.push({ at, root, path, evidence: isFaint ? Evidence.Faint : evidence });
  }

  /** A child or a hook, which runs again without the code that has made its inputs. */
  private runsApart(at: Instruction): boolean {
    return at.op === Op.Jsx || this.types.hookOf(at) !== HookKind.None;
  }

  /** Whether the code that makes `root` is still running. */
  private isBuilding({ frame }: Instruction, root: Instruction): boolean {
    if (comesFromOutside(root, this.types)) return false;
    let maker = root.frame;
    while (this.closures.inlinedAt(maker) !== null) maker = maker.parent!;
    if (runsWithin(frame, maker, this.closures)) return true;
    // What a hook's callback makes is kept for later renders.
    for (let { creation } = maker; creation !== null; { creation } = creation.frame) {
      const isKept =
        creation.parent !== null && this.types.hookOf(creation.parent) !== HookKind.None;
      if (isKept && !isWithin(frame, creation.closure)) return false;
    }
    return (this.closures.timingOf(frame) & MAY_OUTLIVE_RENDER) === 0;
  }
}

import {
  ANY_DEPTH,
  ANY_KEY,
  closureOf,
  Flag,
  HookKind,
  isArrayRest,
  isCall,
  isCalled,
  isClass,
  isPlainMethod,
  membersOfClass,
  NOTHING,
  objectChoices,
  Op,
  originOf,
  passesOn,
  Result,
  Timing,
  typeAt,
  TypeKind,
  Use,
  useOfOperand,
  type Closures,
  type Frame,
  type Instruction,
  type Origin,
  type Origins,
  type Path,
  type Types,
  type Unit,
} from "@rote/hir";
import { feedsResultsBack, makesPairs, REF_CONTENT } from "@rote/knowledge";
import { justStoredAt, makerOfItem } from "./fresh-reads.js";
import { ParameterSources } from "./parameter-sources.js";
import { copiedBy, findStoredValues, type StoredValue } from "./stored-values.js";

/** A value is followed back through at most this many others, which keeps every question quick. */
const MAX_TRAIL = 200;
const MAX_PATH = 5;
const ANYWHERE: Path = [ANY_DEPTH];

const ONLY_READS = new Set([Op.Property, Op.Index, Op.Spread, Op.Rest, Op.Function]);

function within(key: string, path: Path): Path {
  return path.length < MAX_PATH ? [key, ...path] : [key, ...path.slice(0, MAX_PATH - 2), ANY_DEPTH];
}

/** What is left of a path after its first step. */
function onward(path: Path): Path {
  return path[0] === ANY_DEPTH ? path : path.slice(1);
}

function mayStartWith([first]: Path, key: string): boolean {
  return first === key || first === ANY_KEY || first === ANY_DEPTH || key === ANY_KEY;
}

/** One walk from a value back to its origins. */
class Trail {
  readonly found: Origin[] = [];
  readonly pending: Origin[] = [];
  private seen: Set<string> | null = null;

  go(root: Instruction | undefined, path: Path): void {
    if (root !== undefined) this.pending.push({ root, path });
  }

  goToResults({ returns }: Frame, path: Path): void {
    for (const { operands } of returns) this.go(operands[0], path);
  }

  end(root: Instruction, path: Path): void {
    this.found.push({ root, path });
  }

  isNew({ id }: Instruction, path: Path): boolean {
    const { size } = (this.seen ??= new Set());
    return this.seen.add(`${id} ${path.join(" ")}`).size > size;
  }
}

/** Follows values back through reads, choices, literals, parameters and calls. Only fresh reads go by their order. */
export class OriginFinder implements Origins {
  private readonly types: Types;
  private parameters: ParameterSources | null = null;
  private stored: Map<Instruction, StoredValue[]> | null = null;

  constructor(
    private readonly unit: Unit<"hir" | "uses" | "types">,
    private readonly closures: Closures,
  ) {
    this.types = unit.get("types");
  }

  of(value: Instruction, path: Path = NOTHING): readonly Origin[] {
    const trail = new Trail();
    trail.go(value, path);
    for (let steps = 0; trail.pending.length > 0; steps++) {
      const next = trail.pending.pop()!;
      const origin = originOf(next.root);
      if (this.types.of(origin).kind === TypeKind.Primitive) continue;
      if (steps < MAX_TRAIL) this.follow(origin, next.path, trail);
      else trail.end(origin, ANYWHERE);
    }
    return trail.found;
  }

  private follow(value: Instruction, path: Path, trail: Trail): void {
    const { op, name, operands } = value;
    const stored = op === Op.Property || op === Op.Index ? justStoredAt(value, this.unit) : null;
    if (stored !== null) return trail.go(stored, path);
    switch (op) {
      case Op.Global:
      case Op.Function:
        return trail.end(value, path);
      case Op.Property:
      case Op.Iterate:
        return trail.go(operands[0], within(name || ANY_KEY, path));
      case Op.Index: {
        const key = operands[1]!;
        const maker = path.length === 0 ? makerOfItem(value, this.unit) : null;
        if (maker !== null) {
          this.followStored(originOf(operands[0]!), [ANY_KEY], trail);
          return trail.goToResults(maker, path);
        }
        return trail.go(
          operands[0],
          within(key.op === Op.Constant ? String(key.constant) : ANY_KEY, path),
        );
      }
      case Op.Spread:
        return trail.go(operands[0], path);
    }
    if (trail.pending.length + trail.found.length > 0 || op === Op.Phi || op === Op.Load) {
      if (!trail.isNew(value, path)) return;
    }
    switch (op) {
      case Op.Phi:
      case Op.Select:
        for (const choice of objectChoices(value)) trail.go(choice, path);
        return;
      case Op.Load:
      case Op.Capture:
        return this.followVariable(value, path, trail);
      case Op.Param:
        return this.followParameter(value, path, trail);
      case Op.Rest:
        if (path.length === 0) return trail.end(value, path);
        return trail.go(operands[0], isArrayRest(value) ? onward(path) : path);
      case Op.Object:
      case Op.Array:
        return this.followLiteral(value, path, trail);
      case Op.Call:
      case Op.MethodCall:
      case Op.New:
        return this.followCall(value, path, trail);
      default:
        if (value.node.type === "AwaitExpression") trail.go(operands[0], path);
        trail.end(value, path);
    }
  }

  private followVariable(load: Instruction, path: Path, trail: Trail): void {
    const { stores, name, frame } = load.variable!;
    for (const store of stores) trail.go(store.operands[0], path);
    if (stores.length > 0) return;
    const { creation, node } = frame;
    const owner = creation?.parent;
    if (creation !== null && node.type === "FunctionExpression" && node.id?.name === name)
      return trail.go(creation, path);
    if (name === "this" && owner?.op === Op.Object) {
      trail.go(owner, path);
    } else if (name === "this" && owner != null && isClass(owner) && path.length === 1) {
      const member = membersOfClass(owner, "static" in node && node.static === true).get(path[0]!);
      if (member !== undefined && isPlainMethod(member)) return trail.go(member.creation!, NOTHING);
      // A field's initializer ends with an instruction that holds its value.
      if (member !== undefined && !("kind" in member.node))
        trail.go(this.unit.get("hir").instructions[member.end - 1]!.operands[0], NOTHING);
    }
    trail.end(load, path);
  }

  private followParameter(param: Instruction, path: Path, trail: Trail): void {
    const { frame } = param;
    const { creation } = frame;
    if (creation === null) return trail.end(param, path);
    const inliner = this.closures.inlinedAt(frame);
    if (inliner !== null) {
      if (param.constant === 0)
        trail.go(inliner.operands[inliner.operands.indexOf(creation) - 1], within(ANY_KEY, path));
      // The second is an index, or another item.
      else if (!this.types.signatureOf(inliner)!.lendsReceiver)
        trail.go(inliner.operands[0], within(ANY_KEY, path));
      return;
    }
    const sources = (this.parameters ??= new ParameterSources(this.unit, this.closures)).of(param);
    for (const { value, depth } of sources) {
      const isState = isCall(value) && this.types.hookOf(value) !== HookKind.None;
      trail.go(value, depth > 0 || isState ? within(isState ? "0" : ANY_KEY, path) : path);
    }
    if (sources.length > 0 && this.closures.timingOf(frame) === Timing.Render) return;
    trail.end(param, path);
    // `each(rows, (row) => …)`.
    const call = creation.parent;
    if (call === null || !isCall(call) || this.types.hookOf(call) !== HookKind.None) return;
    // `reduce` gives its callback the last result first, and then an item.
    const isResult =
      feedsResultsBack(call.name) && param.constant === 0 && call.operands.length > 2;
    for (const operand of call.operands.slice(isResult ? 2 : call.op === Op.Call ? 1 : 0)) {
      if (operand.op !== Op.Function && originOf(operand).op !== Op.Global)
        trail.go(operand, ANYWHERE);
    }
  }

  private followStored(holder: Instruction, path: Path, trail: Trail): void {
    if (path.length === 0) return;
    const isMethod =
      this.types.of(holder).properties?.get(path[0]!)?.signature?.isUserCode === false;
    this.stored ??= findStoredValues(this.unit);
    for (const { key, value, isAdded } of this.stored.get(holder) ?? NOTHING) {
      if (key === null) trail.go(value, path);
      else if (mayStartWith(path, key) && !(isAdded && isMethod)) trail.go(value, onward(path));
    }
  }

  /** Whether anything but a read or a spread gets an object that a variable holds. */
  private mayBeAddedTo(literal: Instruction): boolean {
    const holders = new Set([literal]);
    for (const holder of holders) {
      for (const user of this.unit.get("uses").of(holder)) {
        if (passesOn(user) && user.variable?.cell == null) holders.add(user);
        else if (!ONLY_READS.has(user.op)) return true;
      }
    }
    return false;
  }

  private followLiteral(literal: Instruction, path: Path, trail: Trail): void {
    if (path.length === 0) return trail.end(literal, path);
    const { op, operands, node } = literal;
    if (path[0] === ANY_DEPTH) trail.end(literal, NOTHING);
    else if (op === Op.Array && path[0] === "length") return trail.end(literal, path);
    const isIndexed =
      node.type === "ArrayExpression" &&
      node.elements.every((item) => item && item.type !== "SpreadElement");
    let isFound = false;
    for (let index = operands.length - 1; index >= 0 && !isFound; index--) {
      const part = operands[index]!;
      const key = (op === Op.Object ? part.key : isIndexed && String(index)) || ANY_KEY;
      if (part.op === Op.Spread) trail.go(part, path);
      else if (part.has(Flag.Accessor)) {
        if (mayStartWith(path, key)) trail.end(literal, path);
      } else if (mayStartWith(path, key)) {
        trail.go(part, onward(path));
        isFound = key === path[0] && key !== ANY_KEY;
      }
    }
    if (literal.parent !== null) return;
    if (!isFound && op === Op.Object && path[0] !== ANY_KEY && this.mayBeAddedTo(literal))
      trail.end(literal, path);
    this.followStored(literal, path, trail);
  }

  private followHook(call: Instruction, hook: HookKind, path: Path, trail: Trail): void {
    const [, first, second] = call.operands;
    const callback = closureOf(first);
    if (hook === HookKind.Callback || hook === HookKind.EffectEvent) return trail.go(first, path);
    if (hook === HookKind.Memo && callback !== null) return trail.goToResults(callback, path);
    trail.end(call, path);
    const isState = hook === HookKind.State || hook === HookKind.Reducer;
    if (path.length === 0 || (!isState && hook !== HookKind.Ref)) return;
    this.followStored(call, path, trail);
    if (!mayStartWith(path, isState ? "0" : REF_CONTENT)) return;
    if (hook === HookKind.State && callback !== null) trail.goToResults(callback, onward(path));
    else trail.go(hook === HookKind.Reducer ? second : first, onward(path));
  }

  private followCall(call: Instruction, path: Path, trail: Trail): void {
    const { op, operands } = call;
    const signature = this.types.signatureOf(call);
    if (signature === null) {
      const closure = op === Op.Call ? this.closures.resolve(operands[0]) : null;
      if (closure !== null && !closure.suspends) return trail.goToResults(closure, path);
      // An unseen method may give any part of its object.
      if (op === Op.MethodCall && originOf(operands[0]!).op !== Op.Global)
        trail.go(operands[0], ANYWHERE);
      return trail.end(call, path);
    }
    const { hook, result, receiver } = signature;
    if (hook !== HookKind.None) return this.followHook(call, hook, path, trail);
    if (result === Result.Mutated) {
      if (path.length > 0) for (const source of copiedBy(call, this.types)) trail.go(source, path);
      return trail.go(operands[receiver === Use.Mutate ? 0 : 1], path);
    }
    if (result === Result.Kept) return trail.go(operands[0], within(ANY_KEY, path));
    trail.end(call, path);
    if (result === Result.Frozen || (result === Result.Fresh && path.length === 0)) return;
    this.followStored(call, path, trail);
    // What a callee is known to make is none of its operands.
    const type = typeAt({ root: call, path }, this.types);
    if (type?.signature || (type?.kind === TypeKind.Object && type.properties !== null)) return;
    const isExact = result === Result.Fresh && !makesPairs(signature);
    operands.forEach((operand, index) => {
      const use = useOfOperand(signature, index);
      const callback = closureOf(operand);
      if (use === Use.CallAndKeep && callback !== null) trail.goToResults(callback, onward(path));
      else if (use === Use.Read || isCalled(use) || (index === 0 && op !== Op.MethodCall)) return;
      else
        trail.go(operand, isExact && use !== Use.Keep ? within(ANY_KEY, onward(path)) : ANYWHERE);
    });
  }
}

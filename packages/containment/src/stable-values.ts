import {
  argumentOf,
  HookKind,
  isMemoHook,
  Op,
  originOf,
  TypeKind,
  type Instruction,
  type Types,
  type Unit,
} from "@rote/hir";
import { REF_CONTENT } from "@rote/knowledge";

const STABLE_KINDS = new Set([
  TypeKind.SetState,
  TypeKind.StableFunction,
  TypeKind.EffectEvent,
  TypeKind.SharedValue,
]);

/** Knows the values that a dependency list may leave out, because any render's copy will do. */
export class StableValues {
  private readonly known = new Map<Instruction, boolean>();
  private readonly types: Types;

  constructor(private readonly unit: Unit<"constants" | "types">) {
    this.types = unit.get("types");
  }

  /** A value is stable if all that it is made from is, so functions may refer to each other. */
  has(value: Instruction): boolean {
    const start = originOf(value);
    const answer = this.known.get(start);
    if (answer !== undefined) return answer;
    const reached = new Set([start]);
    for (const origin of reached) {
      const known = this.known.get(origin);
      if (known === true) continue;
      const inputs = known === false ? null : this.inputsOf(origin);
      if (inputs === null) {
        this.known.set(origin, false).set(start, false);
        return false;
      }
      for (const input of inputs) reached.add(originOf(input));
    }
    for (const origin of reached) this.known.set(origin, true);
    return true;
  }

  /** What must be stable for `origin` to be; null if it can change regardless. */
  private inputsOf(origin: Instruction): readonly Instruction[] | null {
    if (this.unit.get("constants").has(origin.id)) return [];
    switch (origin.op) {
      case Op.Constant:
        return [];
      case Op.Global:
        return origin.binding.changes ? null : [];
      case Op.Unary:
      case Op.Binary:
      case Op.Template:
      case Op.Function:
        return origin.operands;
      case Op.Property:
      case Op.Index:
      case Op.Iterate:
        return this.isStablePart(origin) ? [] : null;
      case Op.Call:
      case Op.MethodCall:
        return this.inputsOfHook(origin);
      default:
        return null;
    }
  }

  private inputsOfHook(call: Instruction): readonly Instruction[] | null {
    const hook = this.types.hookOf(call);
    if (hook === HookKind.None) return null;
    if (hook === HookKind.Ref || STABLE_KINDS.has(this.types.of(call).kind)) return [];
    const list = argumentOf(call, 1);
    return isMemoHook(hook) && list?.op === Op.Array ? list.operands : null;
  }

  private isStablePart(read: Instruction): boolean {
    const { types } = this;
    const object = read.operands[0]!;
    // Nothing can assign to the ref in `useRef(new Map()).current`.
    if (read.name === REF_CONTENT) return types.hookOf(object) === HookKind.Ref;
    let root = originOf(object);
    if (STABLE_KINDS.has(types.of(read).kind)) return types.hookOf(root) !== HookKind.None;
    if (read.op !== Op.Property) return false;
    while (root.op === Op.Property && root.name !== REF_CONTENT) {
      const next = originOf(root.operands[0]!);
      if (next.id >= root.id) return false;
      root = next;
    }
    return root.op === Op.Global && root.binding.kind !== "global" && !root.binding.changes;
  }
}

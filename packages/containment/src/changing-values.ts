import {
  ANY_DEPTH,
  causeAt,
  comesFromOutside,
  contentsAt,
  Evidence,
  Flag,
  HookKind,
  isCall,
  isInitialValue,
  NOTHING,
  Op,
  overlap,
  STEADY,
  surroundingsOf,
  typeAt,
  TypeKind,
  variablesBehind,
  Volatile,
  type Cause,
  type Instruction,
  type Origin,
  type Types,
  type Unit,
} from "@rote/hir";
import { forcesRenders, isChangedBy, OUTSIDE_TYPE } from "@rote/knowledge";

type Given = Unit<"hir" | "uses" | "types" | "closures" | "origins" | "invocations">;

/** A closure's parameter is another value in each call, and the browser's objects are volatile anyway. */
function outlastsRender({ root }: Origin): boolean {
  return root.op === Op.Param
    ? root.frame.parent === null
    : root.op !== Op.Global || root.binding.kind !== "global";
}

function isInputHook(hook: HookKind): boolean {
  return (
    hook !== HookKind.None &&
    hook !== HookKind.Ref &&
    hook !== HookKind.Callback &&
    hook !== HookKind.EffectEvent
  );
}

/** Whether the instruction calls a function that is known to change its result later. */
export function givesChangingValue(call: Instruction, types: Types): boolean {
  return (types.signatureOf(call)?.conduct.changing.length ?? 0) > 0;
}

/** Knows which values may be changed in place, by this function or by any code that it knows of. */
export class ChangingValues {
  /** The hook that renders the function again for a change that nothing else tells of. */
  readonly forcedBy: Instruction | undefined;
  /** False if no value changes, which spares most functions any search. */
  readonly mayExist: boolean;

  readonly watchedVariables: Instruction[] = [];
  private readonly watchedRoots = new Set<Instruction>();
  private readonly types: Types;

  constructor(private readonly unit: Given) {
    const { instructions } = unit.get("hir");
    this.types = unit.get("types");
    this.forcedBy = instructions.find((call) => isCall(call) && forcesRenders(call, unit));
    if (this.forcedBy !== undefined) this.watchInputs();
    this.mayExist =
      unit
        .get("invocations")
        .mutations.some((each) => each.evidence !== Evidence.Faint && outlastsRender(each)) ||
      this.forcedBy !== undefined ||
      instructions.some(
        (root) =>
          (root.op === Op.Global &&
            root.binding.member !== undefined &&
            root.binding.variable === undefined) ||
          this.changeInRoot({
            root,
            path:
              root.op === Op.Global && root.parent?.op === Op.Property
                ? [root.parent.name]
                : NOTHING,
          }) !== null,
      );
  }

  causeOf(value: Instruction): Cause | null {
    const { unit, forcedBy, types } = this;
    for (const origin of this.originsOf(value)) {
      const { root, path } = origin;
      const isNew =
        this.isMadeByRender(root) &&
        !isInitialValue(root, types) &&
        root.op !== Op.MethodCall &&
        !givesChangingValue(root, types);
      if (isNew) continue;
      const mutation = outlastsRender(origin)
        ? unit
            .get("invocations")
            .mutationsOf(origin)
            .find((each) => isChangedBy(path, each))
        : undefined;
      if (mutation !== undefined) return causeAt(mutation.at, Volatile.Mutated, unit);
      const cause = this.changeInRoot(origin);
      if (cause !== null) return cause;
      const isInput =
        root.op === Op.Global
          ? root.binding.kind !== "global" && types.of(root) === OUTSIDE_TYPE
          : comesFromOutside(root, types);
      if (forcedBy !== undefined && isInput && !this.watchedRoots.has(root))
        return causeAt(forcedBy, Volatile.Forced, unit);
    }
    return null;
  }

  /** It is new whenever it may have changed. */
  private isMadeByRender(root: Instruction): boolean {
    return (
      !comesFromOutside(root, this.types) && this.unit.get("closures").isPartOfRender(root.frame)
    );
  }

  /** A forced render may be for any input, so each is watched where it gets its name. */
  private watchInputs(): void {
    const { unit, types } = this;
    const uses = unit.get("uses");
    for (const root of unit.get("hir").instructions) {
      if (root.frame.parent !== null || (root.op !== Op.Param && !isInputHook(types.hookOf(root))))
        continue;
      const parts = new Set([root]);
      const stores: Instruction[] = [];
      for (const part of parts) {
        for (const user of uses.of(part)) {
          if (user.op === Op.Store) stores.push(user);
          else if (user.op !== Op.Branch) parts.add(user);
        }
      }
      const isNamed = [...parts].every(
        (part) => part === root || part.has(Flag.Pattern) || part.name === "default",
      );
      const isPlain = stores.every(
        (store) => store.has(Flag.Declaration) && store.statement.list.parent === null,
      );
      if (!isNamed || !isPlain) continue;
      this.watchedRoots.add(root);
      const isData = (store: Instruction): boolean =>
        types.of(store).kind !== TypeKind.Primitive && types.of(store).signature === null;
      this.watchedVariables.push(
        ...stores.filter((store) => isData(store) && uses.of(store).length > 0),
      );
    }
  }

  /** A literal that a hook keeps also stands for its parts. One that render makes is new if a part changes. */
  private originsOf(value: Instruction): Origin[] {
    const { unit } = this;
    return unit
      .get("origins")
      .of(value)
      .flatMap((origin) => {
        const { root, path } = origin;
        const isLiteral = (root.op === Op.Object || root.op === Op.Array) && path.length === 0;
        return isLiteral && !this.isMadeByRender(root)
          ? unit.get("origins").of(root, [ANY_DEPTH])
          : origin;
      });
  }

  /** What the summary of a variable, or that of a callee, says. */
  private changeInRoot(origin: Origin): Cause | null {
    const { unit, types } = this;
    const { root, path } = origin;
    if (root.op === Op.Global) return surroundingsOf(unit).changeAmong(contentsAt(origin));
    const reason =
      typeAt(origin, types)?.incompatible ?? types.signatureOf(root)?.returns.incompatible ?? null;
    const isDescribed =
      path.length > 0 &&
      types.of(root).properties !== null &&
      !types.of(root).properties!.has(path[0]!);
    if (reason !== null && !isDescribed)
      return { reason: Volatile.Library, detail: reason, place: null };
    const conduct = types.signatureOf(root)?.conduct ?? STEADY;

    if (conduct.changing.some((part) => overlap(part, path)))
      return causeAt(root, Volatile.Mutated, unit);
    return surroundingsOf(unit).changeAmong(variablesBehind(origin, types));
  }
}

import {
  ANY_DEPTH,
  causeAt,
  comesFromOutside,
  contentsAt,
  Evidence,
  isCall,
  isInitialValue,
  NOTHING,
  Op,
  overlap,
  runsWithin,
  STEADY,
  surroundingsOf,
  typeAt,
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

/** Knows which values may be changed in place, by this function or by any code that it knows of. */
export class ChangingValues {
  /** The hook that renders the function again for a change that nothing else tells of. */
  readonly forcedBy: Instruction | undefined;
  /** False if no value changes, which spares most functions any search. */
  readonly mayExist: boolean;

  private readonly types: Types;

  constructor(private readonly unit: Given) {
    const { instructions } = unit.get("hir");
    this.types = unit.get("types");
    this.forcedBy = instructions.find((call) => isCall(call) && forcesRenders(call, unit));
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
      if (forcedBy !== undefined && isInput) return causeAt(forcedBy, Volatile.Forced, unit);
    }
    return null;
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
        const isKept =
          isLiteral && !runsWithin(root.frame, unit.get("hir").root, unit.get("closures"));
        return isKept ? unit.get("origins").of(root, [ANY_DEPTH]) : origin;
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
    if (conduct === STEADY) return surroundingsOf(unit).changeAmong(variablesBehind(origin, types));
    const isOld =
      comesFromOutside(root, types) ||
      root.op === Op.MethodCall ||
      isInitialValue(root, types) ||
      !runsWithin(root.frame, unit.get("hir").root, unit.get("closures"));
    if (isOld && conduct.changing.some((part) => overlap(part, path)))
      return causeAt(root, Volatile.Mutated, unit);
    return surroundingsOf(unit).changeAmong(variablesBehind(origin, types));
  }
}

import {
  causeAt,
  comesFromOutside,
  Evidence,
  identityOf,
  isCall,
  isInitialValue,
  leadsTo,
  NO_VARIABLES,
  NOTHING,
  Op,
  overlap,
  runsWithin,
  STEADY,
  surroundingsOf,
  typeAt,
  variableOf,
  variablesAt,
  Volatile,
  type Cause,
  type Instruction,
  type Mutation,
  type Origin,
  type Path,
  type Types,
  type Unit,
} from "@rote/hir";
import { forcesRenders, OUTSIDE_TYPE, REF_CONTENT } from "@rote/knowledge";

type Given = Unit<"hir" | "uses" | "types" | "closures" | "origins" | "invocations">;

/** A ref is the same box whatever happens to its content. */
function isChangedBy(path: Path, mutation: Mutation): boolean {
  return leadsTo(path, mutation.path) && path.length > mutation.path.indexOf(REF_CONTENT);
}

/** Knows which values may be changed in place, by this function or by any code that it knows of. */
export class ChangingValues {
  /** The hook that renders the function again for a change that nothing else tells of. */
  readonly forcedBy: Instruction | undefined;
  /** False if no value changes, which spares most functions any search. */
  readonly mayExist: boolean;
  private readonly mutations = new Map<unknown, Mutation[]>();
  private readonly types: Types;

  constructor(private readonly unit: Given) {
    const { instructions } = unit.get("hir");
    this.types = unit.get("types");
    for (const mutation of unit.get("invocations").mutations) {
      const { root, evidence } = mutation;
      if (evidence === Evidence.Faint) continue;
      if (
        root.op === Op.Param
          ? root.frame.parent !== null
          : root.op === Op.Global && root.binding.kind === "global"
      )
        continue;
      const key = identityOf(mutation);
      if (!this.mutations.get(key)?.push(mutation)) this.mutations.set(key, [mutation]);
    }
    this.forcedBy = instructions.find((call) => isCall(call) && forcesRenders(call, unit));
    this.mayExist =
      this.mutations.size > 0 ||
      this.forcedBy !== undefined ||
      instructions.some(
        (root) =>
          (root.op === Op.Global && root.binding.member !== undefined) ||
          this.changeInRoot({ root, path: NOTHING }) !== null,
      );
  }

  causeOf(value: Instruction): Cause | null {
    const { unit, forcedBy, types } = this;
    for (const origin of unit.get("origins").of(value)) {
      const { root, path } = origin;
      const mutation = this.mutations
        .get(identityOf(origin))
        ?.find((each) => isChangedBy(path, each));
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

  /** What the summary of a variable, or that of a callee, says. */
  private changeInRoot(origin: Origin): Cause | null {
    const { unit, types } = this;
    const { root, path } = origin;
    if (root.op === Op.Global)
      return surroundingsOf(unit).changeAmong(variableOf(origin)?.contents ?? NO_VARIABLES);
    const reason =
      typeAt(origin, types)?.incompatible ?? types.signatureOf(root)?.returns.incompatible ?? null;
    const isDescribed =
      path.length > 0 &&
      types.of(root).properties !== null &&
      !types.of(root).properties!.has(path[0]!);
    if (reason !== null && !isDescribed)
      return { reason: Volatile.Library, detail: reason, place: null };
    const conduct = types.signatureOf(root)?.conduct ?? STEADY;
    if (conduct === STEADY) return null;
    const isOld =
      comesFromOutside(root, types) ||
      root.op === Op.MethodCall ||
      isInitialValue(root, types) ||
      !runsWithin(root.frame, unit.get("hir").root, unit.get("closures"));
    if (isOld && conduct.changing.some((part) => overlap(part, path)))
      return causeAt(root, Volatile.Mutated, unit);
    return surroundingsOf(unit).changeAmong(variablesAt(conduct, path));
  }
}

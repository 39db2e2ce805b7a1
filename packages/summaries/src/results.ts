import {
  ANY_DEPTH,
  ANY_KEY,
  Flag,
  HookKind,
  isNewObject,
  MAY_OUTLIVE_RENDER,
  NO_VARIABLES,
  NOTHING,
  Op,
  originOf,
  overlap,
  typeAt,
  variablesBehind,
  type Conduct,
  type Frame,
  type Instruction,
  type Mutation,
  type Origin,
  type Path,
  type Types,
  type Unit,
} from "@rote/hir";
import { isChangedBy, isHookName } from "@rote/knowledge";
import { readsOtherState } from "./reads.js";
import { isShared, mayChangeUntold } from "./sharing.js";

type Given = Unit<"hir" | "uses" | "types" | "closures" | "origins" | "invocations">;

/** A result is described down to this many levels of properties. */
export const MAX_RESULT_DEPTH = 3;

/** The changes to a value, or to a part of it. */
export function mutationsOf(origin: Origin, unit: Unit<"invocations">): Mutation[] {
  return unit
    .get("invocations")
    .mutationsOf(origin)
    .filter((each) => isChangedBy(origin.path, each));
}

/** The names under which a literal is written with values. */
export function keysOf({ op, operands }: Instruction, types: Types): string[] {
  if (op === Op.Array) return operands.slice(0, 8).map((_item, index) => String(index));
  return operands.flatMap((part) =>
    part.op === Op.Spread
      ? [...(types.of(part.operands[0]!).properties?.keys() ?? [])]
      : part.key || [],
  );
}

/** Finds the parts of a function's result that its caller cannot take at face value. */
export class ResultParts {
  readonly changing: Path[] = [];
  readonly shared: Path[] = [];
  readonly handsBack: Conduct["handsBack"][number][] = [];
  readonly remade: Path[] = [];
  private readonly seen = new Set<Instruction>();

  constructor(
    private readonly frame: Frame,
    private readonly unit: Given,
    private readonly isForced: boolean,
  ) {
    const results = frame.returns.map(({ operands }) => operands[0]!);
    for (const result of results) this.visit(result, NOTHING);
    const [only] = results.map(originOf);
    if (results.length !== 1 || !this.isRemade(only!)) return;
    this.remade.push(NOTHING);
    for (const [index, part] of only!.operands.entries()) {
      const key = only!.op === Op.Object ? part.key : only!.op === Op.Array ? String(index) : "";
      if (key !== "" && this.isRemade(originOf(part))) this.remade.push([key]);
    }
  }

  private isRemade(value: Instruction): boolean {
    const types = this.unit.get("types");
    const isNew =
      isNewObject(value, types) || types.signatureOf(value)?.conduct.remade[0]?.length === 0;
    return isNew && value.frame === this.frame;
  }

  private visit(value: Instruction, at: Path): void {
    const { unit } = this;
    const types = unit.get("types");
    const origins = unit.get("origins").of(value);
    const isState = origins.some(({ root }) => types.hookOf(root) === HookKind.State);
    for (const origin of origins) {
      const { root, path } = origin;
      const inherited = types.signatureOf(root)?.conduct.changing ?? NOTHING;
      // What a plain function does to its argument is over once it has returned.
      const isDone = ({ at }: Mutation): boolean =>
        root.op === Op.Param &&
        (unit.get("closures").timingOf(at.frame) & MAY_OUTLIVE_RENDER) === 0;
      if (root.op !== Op.Global && !mutationsOf(origin, unit).every(isDone))
        this.changing.push([...at, ANY_DEPTH]);
      if (this.isForced && mayChangeUntold(origin, types)) this.changing.push([...at, ANY_DEPTH]);
      for (const part of inherited)
        if (overlap(part, path))
          this.changing.push([
            ...at,
            ...(part.length > path.length ? part.slice(path.length) : [ANY_DEPTH]),
          ]);
      const variables = variablesBehind(origin, types);
      if (variables !== NO_VARIABLES && !isState)
        this.handsBack.push({ path: [...at, ANY_DEPTH], variables });
      const isVariable = root.op !== Op.Global || variables !== NO_VARIABLES || path.length > 0;
      const isArgument = root.op === Op.Param && isHookName(unit.target.name ?? "");
      if (
        isArgument ||
        (isVariable && isShared(origin, types) && !typeAt(origin, types)?.signature)
      )
        this.shared.push([...at, ANY_DEPTH]);
      if (path.length > 0 || (root.op !== Op.Object && root.op !== Op.Array) || this.seen.has(root))
        continue;
      this.seen.add(root);
      if (
        root.operands.some((part) => part.has(Flag.Accessor) && readsOtherState(part.closure, unit))
      )
        this.changing.push([...at, ANY_DEPTH]);
      root.operands.forEach((part, index) => {
        const key =
          part.op === Op.Spread
            ? null
            : (root.op === Op.Object
                ? part.key
                : index < 8 && part.op !== Op.Iterate && String(index)) || ANY_KEY;
        if (key === null || at.length >= MAX_RESULT_DEPTH) this.visit(part, at);
        else this.visit(part, [...at, key]);
      });
    }
  }
}

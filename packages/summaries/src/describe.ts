import {
  ANY_DEPTH,
  ANY_KEY,
  causeAt,
  defineConduct,
  defineSignature,
  defineType,
  Flag,
  HookKind,
  isCall,
  isClass,
  isNullishConstant,
  isPlainMethod,
  isStableFunction,
  membersOfClass,
  mergeConduct,
  NOTHING,
  Op,
  originOf,
  PRIMITIVE_TYPE,
  Result,
  runsWithin,
  STEADY,
  typeAt,
  TypeKind,
  UNKNOWN_TYPE,
  Use,
  Volatile,
  type Conduct,
  type Frame,
  type Instruction,
  type Origin,
  type Part,
  type Path,
  type Type,
  type Types,
  type Unit,
} from "@rote/hir";
import {
  ARRAY_TYPE,
  comparesProps,
  isHookName,
  isRenderMethod,
  OBJECT_TYPE,
  openSignature,
  OUTSIDE_TYPE,
  passesPropsOn,
  REF_CONTENT,
  SETTER_TYPE,
  UNSEEN_CONDUCT,
} from "@rote/knowledge";
import { findConduct } from "./conduct.js";
import { findOperandUses } from "./operands.js";
import { readsOtherState } from "./reads.js";
import { keysOf, MAX_RESULT_DEPTH } from "./results.js";

type Given = Unit<
  | "hir"
  | "uses"
  | "types"
  | "closures"
  | "origins"
  | "invocations"
  | "ranges"
  | "dependencyLists"
  | "flows"
>;

/** The functions of a longer array are not described. */
const MAX_RECORDS = 100;

/** Whether a type tells a caller anything that it could not assume. */
function isTelling({ signature, properties, incompatible, kind }: Type): boolean {
  if (kind === TypeKind.Array || kind === TypeKind.Primitive) return false;
  return signature !== null || properties !== null || incompatible !== null;
}

/** A function that may be one of several is unseen, and may do what any of them does. */
function eitherOf(types: readonly Type[]): Type {
  const library = types.find(({ incompatible }) => incompatible !== null);
  if (types.length === 1 || library !== undefined) return library ?? types[0]!;
  const conducts = types.flatMap(({ signature }) => signature?.conduct ?? []);
  if (conducts.length === 0) return UNKNOWN_TYPE;
  const conduct = conducts.reduce(
    mergeConduct,
    conducts.length < types.length ? UNSEEN_CONDUCT : STEADY,
  );
  return defineType(TypeKind.Function, { signature: openSignature("function", { conduct }) });
}

/** Turns the values of a function into the types that other code knows them by. */
export class Describer {
  private readonly types: Types;
  private readonly known = new Map<Instruction, Type>();

  /** @param isOutside Whether its results reach their users as a hook's or a module's do. */
  constructor(
    private readonly unit: Given,
    private readonly memoTables: ReadonlySet<string>,
    private readonly isOutside: boolean,
  ) {
    this.types = unit.get("types");
  }

  ofFunction(frame: Frame, depth = 0): Type {
    const { unit } = this;
    const { conduct, iterates } = findConduct(frame, unit, this.memoTables);
    const results = frame.returns.map(({ operands }) => operands[0]!);
    const isPrimitive =
      !frame.suspends &&
      results.every((result) => this.types.of(result).kind === TypeKind.Primitive);
    const returns = isPrimitive
      ? PRIMITIVE_TYPE
      : frame.suspends
        ? UNKNOWN_TYPE
        : this.ofValues(results, NOTHING, depth + 1);
    const signature = openSignature((frame.creation?.key ?? unit.target.name) || "function", {
      result: isPrimitive ? Result.Primitive : Result.Unknown,
      returns,
      iterates,
      conduct,
      ...(frame.parent === null && findOperandUses(conduct, isPrimitive, unit)),
    });
    return defineType(TypeKind.Function, { signature });
  }

  /** The one type that all of them have at `path`. */
  private ofValues(values: readonly Instruction[], path: Path, depth: number): Type {
    if (depth > MAX_RESULT_DEPTH + 1) return UNKNOWN_TYPE;
    const found = new Set<Type>();
    for (const value of values) {
      if (
        path.length === 0 &&
        this.types.of(value).kind === TypeKind.Primitive &&
        !isNullishConstant(originOf(value))
      )
        found.add(UNKNOWN_TYPE);
      const origins = this.unit.get("origins").of(value, path);
      // A call's result goes by the call, and not by the arguments that it may hold.
      const isCallResult = origins.some(({ root }) => isCall(root));
      for (const origin of origins)
        if (!isCallResult || !origin.path.includes(ANY_DEPTH))
          found.add(this.ofOrigin(origin, depth));
    }
    const type = eitherOf([...found]);
    return values.length === 1 && path.length === 0
      ? this.withAssigned(originOf(values[0]!), type, depth)
      : type;
  }

  /** `Object.assign(Menu, { Item })`. */
  private withAssigned(call: Instruction, type: Type, depth: number): Type {
    if (type.signature === null || this.types.signatureOf(call)?.params[0] !== Use.Mutate)
      return type;
    const sources = call.operands.slice(2).map((source) => this.ofValues([source], NOTHING, depth));
    return defineType(type.kind, {
      ...type,
      properties: new Map([type, ...sources].flatMap(({ properties }) => [...(properties ?? [])])),
    });
  }

  private ofOrigin(origin: Origin, depth: number): Type {
    const { root, path } = origin;
    if (
      path.length === 0 &&
      (root.op === Op.Function || root.op === Op.Object || root.op === Op.Array || isClass(root))
    ) {
      // An object's method may return that object.
      if (!this.known.has(root))
        this.known.set(root, UNKNOWN_TYPE).set(root, this.ofLiteral(root, depth));
      return this.known.get(root)!;
    }
    const type = typeAt(origin, this.types) ?? UNKNOWN_TYPE;
    // To a caller a ref is any object, and a setter any function: it may get another one next time.
    if (type.kind === TypeKind.Ref || type.kind === TypeKind.EffectEvent || isStableFunction(type))
      return isStableFunction(type) ? SETTER_TYPE : UNKNOWN_TYPE;
    if (type === OUTSIDE_TYPE || type.kind === TypeKind.Primitive || type.kind === TypeKind.Element)
      return UNKNOWN_TYPE;
    if (this.types.hookOf(root) !== HookKind.None && !isTelling(type)) return UNKNOWN_TYPE;
    return path.length === 0 && isCall(root) && this.types.hookOf(root) === HookKind.None
      ? this.withWrapped(root, type, depth)
      : type;
  }

  /** `memo(Row)`, `connect(…)(Row)` and `debounce(save)` do what the function in them does. */
  private withWrapped(call: Instruction, type: Type, depth: number): Type {
    const { operands } = call;
    if (
      !this.isOutside ||
      type.signature?.hook ||
      (type.signature === null && isTelling(type)) ||
      type.kind === TypeKind.Array
    )
      return type;
    let conduct: Conduct | undefined;
    for (const argument of operands.slice(1)) {
      const wrapped = this.ofValues([argument], NOTHING, depth + 1).signature?.conduct;
      if (wrapped !== undefined) conduct = conduct ? mergeConduct(conduct, wrapped) : wrapped;
    }
    if (conduct === undefined) return type;
    const own =
      type.signature ??
      openSignature("function", {
        conduct: defineConduct({ reads: causeAt(operands[0]!, Volatile.Unseen, this.unit) }),
      });
    const merged = mergeConduct(own.conduct, {
      ...conduct,
      changing: NOTHING,
      shared: NOTHING,
      handsBack: NOTHING,
    });
    const handlings = passesPropsOn(call, this.types) ? conduct.handlings : NOTHING;
    return defineType(type.kind, {
      ...type,
      signature: defineSignature(own.name, {
        ...own,
        conduct: defineConduct({
          ...merged,
          handlings,
          comparesProps: merged.comparesProps || comparesProps(call, this.types),
        }),
      }),
    });
  }

  private ofLiteral(literal: Instruction, depth: number): Type {
    const { op } = literal;
    if (op === Op.Function) return this.ofFunction(literal.closure, depth);
    if (op === Op.Opaque) return this.ofClass(literal, depth);
    const properties = new Map<string, Type>();
    const keys = keysOf(literal, this.types);
    for (const key of keys) {
      const type = this.ofValues([literal], [key], depth + 1);
      // An array's items may be moved, so only a hook's tuple keeps their types.
      if (
        isTelling(type) &&
        key !== ANY_KEY &&
        (op === Op.Object || isHookName(this.unit.target.name ?? ""))
      )
        properties.set(key, type);
    }
    // `useMemo(() => ({ current }), [])` serves as a ref, and an object that each call makes anew cannot.
    const hasCurrent = keys.includes(REF_CONTENT);
    const isRecord =
      (hasCurrent ? literal.frame.parent === null : properties.size > 0) && this.isRecord(literal);
    if (isRecord && hasCurrent && !properties.has(REF_CONTENT))
      properties.set(REF_CONTENT, OUTSIDE_TYPE);
    if (properties.size === 0)
      return op === Op.Array ? this.ofRecords(literal, depth) : OBJECT_TYPE;
    if (this.isOutside) properties.set(ANY_KEY, OUTSIDE_TYPE);
    const spread = literal.operands.find(
      (part) => part.op === Op.Spread && this.types.of(part.operands[0]!).incompatible !== null,
    );
    const incompatible =
      spread === undefined ? null : this.types.of(spread.operands[0]!).incompatible;
    return defineType(TypeKind.Object, {
      properties,
      incompatible,
      isRecord,
    });
  }

  /** `[{ title: "Name", render: (row) => … }]`, as a module's variable: the functions that its items hold. */
  private ofRecords(array: Instruction, depth: number): Type {
    const { operands } = array;
    if (
      this.unit.target.name !== null ||
      depth > 1 ||
      operands.length > MAX_RECORDS ||
      operands.some(({ op }) => op !== Op.Object)
    )
      return ARRAY_TYPE;
    const keys = new Set(
      operands.flatMap((item) =>
        item.operands.filter(({ op }) => op === Op.Function).map(({ key }) => key),
      ),
    );
    if (keys.size === 0) return ARRAY_TYPE;
    const properties = new Map(
      [...keys].map((key) => [key, this.ofValues([array], [ANY_KEY, key], depth + 1)]),
    );
    return defineType(TypeKind.Array, {
      properties: new Map([[ANY_KEY, defineType(TypeKind.Object, { properties })]]),
    });
  }

  /** A hook's own object of arrow functions and data, which nothing else gets or changes. */
  private isRecord(literal: Instruction): boolean {
    if (
      !isHookName(this.unit.target.name ?? "") ||
      this.unit
        .get("uses")
        .of(literal)
        .some(({ op }) => op !== Op.Return)
    )
      return false;
    return literal.operands.every((part) => {
      if (part.op === Op.Spread || part.has(Flag.Accessor)) return false;
      return this.unit
        .get("origins")
        .of(part)
        .every(
          ({ root }) => root.op !== Op.Function || root.node.type === "ArrowFunctionExpression",
        );
    });
  }

  private methodsOf(members: ReadonlyMap<string, Frame>, depth: number): Map<string, Type> {
    const methods = [...members].filter(([, frame]) => isPlainMethod(frame));
    return new Map(methods.map(([name, frame]) => [name, this.ofFunction(frame, depth + 1)]));
  }

  private ofClass(definition: Instruction, depth: number): Type {
    const { unit } = this;
    const members = membersOfClass(definition, false);
    const properties = this.methodsOf(membersOfClass(definition, true), depth);
    const setUp = [...members.values()].filter(
      ({ node }) => !("kind" in node) || node.kind === "constructor",
    );
    // A superclass may add any member, and override none. All that is known is how it renders.
    if ("superClass" in definition.node && definition.node.superClass) {
      const render = [...members].find(([name]) => isRenderMethod(name))?.[1];
      const conduct =
        render === undefined
          ? mergeConduct(
              UNSEEN_CONDUCT,
              this.types.of(definition.operands[0]!).signature?.conduct ?? STEADY,
            )
          : findConduct(render, unit, this.memoTables).conduct;
      return defineType(TypeKind.Function, {
        properties,
        signature: openSignature("class", { conduct }),
      });
    }
    const changesItself = unit.get("invocations").mutations.some(({ root, at }) => {
      const owner = root.name === "this" ? root.variable?.frame : undefined;
      return (
        owner?.creation?.parent === definition &&
        !(setUp.includes(owner) && runsWithin(at.frame, owner, unit.get("closures")))
      );
    });
    const getters = [...members.values()].filter(
      ({ node }) => "kind" in node && node.kind === "get",
    );
    const first = members.get("constructor") ?? setUp[0];
    const made =
      first === undefined ? STEADY : findConduct(first, unit, this.memoTables, setUp).conduct;
    const isArgument = ({ operand }: Part): boolean => operand > 0;
    const conduct = defineConduct({
      ...made,
      runs: made.runs.filter(isArgument),
      writes: made.writes.filter(isArgument),
      changing:
        changesItself || getters.some((getter) => readsOtherState(getter, unit))
          ? [[ANY_DEPTH]]
          : NOTHING,
    });
    const returns = defineType(TypeKind.Object, { properties: this.methodsOf(members, depth) });
    return defineType(TypeKind.Function, {
      properties,
      signature: openSignature("class", { conduct, returns }),
    });
  }
}

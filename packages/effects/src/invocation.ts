import {
  ANY_DEPTH,
  ANY_KEY,
  closureOf,
  defineConduct,
  HookKind,
  isCalled,
  isOneValue,
  isStableFunction,
  NOTHING,
  Op,
  originOf,
  outerNameOf,
  returnsValue,
  STEADY,
  surroundingsOf,
  typeAt,
  TypeKind,
  UNKNOWN_TYPE,
  Use,
  useOfOperand,
  type Conduct,
  type Frame,
  type Instruction,
  type Invocation,
  type Origin,
  type Origins,
  type Path,
  type Type,
  type Types,
  type Unit,
  type WrittenPart,
} from "@rote/hir";
import {
  callsItsReceiver,
  createsElement,
  isBuiltinCall,
  isStandardObject,
  keepsCallback,
  REF_CONTENT,
  takesCallback,
} from "@rote/knowledge";
import { argumentsOfCall, itemsOf, type Arguments } from "./arguments.js";

/** A package's plain function, or a global one. */
function isPlainFunction(origin: Origin): boolean {
  if (origin.root.op !== Op.Global) return false;
  const { name, path } = outerNameOf(origin);
  // `Object.prototype.hasOwnProperty.call(…)`, `Symbol.for(…)`.
  if (name.kind === "global" && isStandardObject(origin.root.name)) return true;
  return (
    path.length === 0 &&
    name.variable === undefined &&
    name.imported !== ANY_KEY &&
    !name.changes &&
    name.kind !== "enclosing"
  );
}

/** What a literal is, and holds at no further path, cannot be called. */
function isData({ root, path }: Origin): boolean {
  const { op } = root;
  return (
    (path.length === 0 &&
      (op === Op.Object || op === Op.Array || op === Op.Rest || op === Op.RegExp)) ||
    op === Op.Jsx
  );
}

/** `new URL(…)`: the methods of the platform's own classes read nothing but their object. */
function isNativeObject({ op, operands }: Instruction): boolean {
  return op === Op.New && operands[0]!.op === Op.Global && operands[0]!.binding.kind === "global";
}

/** Works out what one call or element runs, and what that changes. */
export class InvocationBuilder implements Invocation {
  readonly frames: Frame[] = [];
  readonly callees: Conduct[] = [];
  readonly components: Conduct[] = [];
  readonly unseen: Origin[] = [];
  readonly listed: Origin[] = [];
  isTrusted = false;
  /** The objects whose unseen methods it calls. */
  readonly receivers: Origin[] = [];
  readonly written: {
    readonly origin: Origin;
    readonly part: WrittenPart;
    readonly isOnly: boolean;
  }[] = [];
  private readonly types: Types;

  constructor(
    private readonly unit: Unit<"types">,
    private readonly origins: Origins,
  ) {
    this.types = unit.get("types");
  }

  addElement(tag: Instruction, props: Arguments): this {
    for (const origin of this.origins.of(tag)) {
      // `VIEWS[kind]` may be any of them.
      const table =
        origin.path.at(-1) === ANY_KEY
          ? typeAt({ ...origin, path: origin.path.slice(0, -1) }, this.types)
          : undefined;
      for (const type of table?.properties?.values() ?? [typeAt(origin, this.types)]) {
        const conduct = type?.signature?.conduct ?? STEADY;
        if (conduct === STEADY) continue;
        this.addComponent(conduct, props);
      }
    }
    return this;
  }

  private addComponent(conduct: Conduct, props: Arguments): void {
    const { length } = this.unseen;
    this.components.push(conduct);
    this.bind(conduct, props, false);
    if (!conduct.comparesProps) return;
    // Under `memo` a new element is not enough: only a new prop lets it show something new.
    const cause = conduct.shows ?? surroundingsOf(this.unit).changeAmong(conduct.outerShown);
    if (cause !== null || this.unseen.length > length)
      this.bind(defineConduct({ lists: [{ operand: 1, path: [ANY_KEY] }] }), props, false);
  }

  addCall(call: Instruction): this {
    const { op, name, operands } = call;
    const signature = this.types.signatureOf(call);
    const callee = operands[0]!;
    if (signature !== null && operands.length > 1) {
      const [, first, second] = operands as [Instruction, Instruction, Instruction?];
      if (createsElement(signature))
        return this.addElement(first, ({ operand, path }) =>
          operand === 1 && second ? [{ root: second, path }] : NOTHING,
        );
      // A reducer and an updater get the state.
      const hook =
        signature.hook === HookKind.Reducer
          ? call
          : this.types.of(callee).kind === TypeKind.SetState
            ? originOf(callee).operands[0]
            : undefined;
      const writes = this.types.of(first).signature?.conduct.writes;
      if (hook !== undefined && writes?.length)
        this.bind(defineConduct({ writes }), itemsOf(hook, "0"), false);
    }
    if (signature !== null) {
      this.addKnown(signature.conduct, argumentsOfCall(call));
      for (let index = 1; index < operands.length; index++) {
        if (isCalled(useOfOperand(signature, index)))
          this.invoke(operands[index]!, NOTHING, itemsOf(operands[index - 1]!));
      }
    } else if (op !== Op.MethodCall) this.invoke(callee, NOTHING, argumentsOfCall(call));
    else if (callsItsReceiver(name)) this.invoke(callee, NOTHING, null);
    else if (!isBuiltinCall(call) || this.isOwnMethod(callee, name))
      this.invokeMethod(callee, [name || ANY_KEY], argumentsOfCall(call));
    else if (takesCallback(name)) this.invoke(operands[1]!, NOTHING, itemsOf(callee));
    for (let index = 1; index < operands.length; index++) {
      const isUnknown =
        signature === null
          ? !keepsCallback(name)
          : signature.hook === HookKind.None && useOfOperand(signature, index) === Use.Unknown;
      if (isUnknown) this.mayInvoke(operands[index]!);
    }
    return this;
  }

  /** Whether the source shows that a method is not the built-in that it is named like. */
  private isOwnMethod(object: Instruction, name: string): boolean {
    return this.origins
      .of(object, [name])
      .some((origin) =>
        origin.root.op === Op.Function
          ? origin.path.length === 0
          : typeAt(origin, this.types)?.signature?.isUserCode === true,
      );
  }

  /** Unknown code may call a function that it is given, and show what that returns. */
  private mayInvoke(argument: Instruction): void {
    const conduct = this.types.of(argument).signature?.conduct ?? STEADY;
    const closure = closureOf(argument);
    if (conduct !== STEADY) this.callees.push(conduct);
    else if (closure !== null && !closure.suspends && returnsValue(closure))
      this.frames.push(closure);
  }

  private addKnown(conduct: Conduct, args: Arguments | null): void {
    if (conduct === STEADY) return;
    this.callees.push(conduct);
    if (args !== null) this.bind(conduct, args, true);
  }

  private bind({ runs, writes, lists }: Conduct, args: Arguments, hasMethods: boolean): void {
    for (const part of runs) {
      const isMethod = hasMethods && part.path.length > 0 && part.path.at(-1) !== REF_CONTENT;
      for (const { root, path } of args(part)) {
        if (isMethod) this.invokeMethod(root, path, null);
        else this.invoke(root, path, null);
      }
    }
    for (const part of writes) {
      // A guess is about the object whose method is called, with all that it holds.
      const isDeep = part.guessed && part.path.at(-1) === ANY_DEPTH;
      for (const { root, path } of args(
        isDeep ? { ...part, path: part.path.slice(0, -1) } : part,
      )) {
        const origins = this.origins.of(root, path);
        const isOnly =
          isOneValue(origins, this.types) && !part.guessed && !path.includes(ANY_DEPTH);
        for (const origin of origins) this.written.push({ origin, part, isOnly });
      }
    }
    for (const part of lists) {
      for (const { root, path } of args(part)) this.listed.push(...this.origins.of(root, path));
    }
  }

  /** `column.render`, where `column` is an item of a module's array that nothing changes. */
  private typeInItems(origin: Origin): Type | undefined {
    if (origin.root.op !== Op.Global) return undefined;
    const {
      name: { variable },
      path,
    } = outerNameOf(origin);
    const type =
      path.length === 2 && path[0] === ANY_KEY
        ? variable?.itemType?.properties?.get(path[1]!)
        : undefined;
    // A summary lists the variable, and leaves it to its callers to ask whether that changes.
    const surroundings = surroundingsOf(this.unit);
    return type &&
      (surroundings.isSummarised || surroundings.changeAmong(variable!.contents) === null)
      ? type
      : undefined;
  }

  private invokeMethod(value: Instruction, path: Path, args: Arguments | null): void {
    if (this.invoke(value, path, args))
      this.receivers.push(...this.origins.of(value, path.slice(0, -1)));
  }

  /**
   * @param args Null where it is not known what the function is given.
   * @returns Whether it is not known what the function changes.
   */
  private invoke(value: Instruction, path: Path, args: Arguments | null): boolean {
    const { length } = this.unseen;
    let isNative = false;
    const origins = this.origins.of(value, path);
    // State that starts as a `Map` stays one.
    const isCollection = origins.some(
      (origin) => typeAt(origin, this.types)?.signature?.isUserCode === false,
    );
    for (const origin of origins) {
      const { root } = origin;
      const signature = (typeAt(origin, this.types) ?? this.typeInItems(origin))?.signature ?? null;
      if (root.op === Op.Function && origin.path.length === 0) this.frames.push(root.closure);
      else if (signature !== null) {
        const isSteady =
          !signature.impure &&
          signature.hook === HookKind.None &&
          !isStableFunction(typeAt(origin, this.types) ?? UNKNOWN_TYPE);
        if (!isSteady || (args === null && signature.conduct.runs.length > 0))
          this.unseen.push(origin);
        this.addKnown(signature.conduct, args);
      } else if (isPlainFunction(origin)) this.isTrusted = true;
      else if (isNativeObject(root)) isNative = true;
      else if (!isData(origin) && !(isCollection && this.types.hookOf(root) === HookKind.State))
        this.unseen.push(origin);
    }
    return isNative || this.unseen.length > length;
  }
}

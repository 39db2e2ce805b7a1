import {
  closureOf,
  definePass,
  Evidence,
  Flag,
  hasDirective,
  HookKind,
  loopOf,
  mayRepeat,
  NOTHING,
  Op,
  originOf,
  outerDefinitionOf,
  pathText,
  startOfPath,
  Volatile,
  type AccessPath,
  type Flows,
  type Frame,
  type Instruction,
  type Latches,
  type Mutation,
  type Relay,
  type Unit,
  type Variable,
} from "@rote/hir";
import { comparesProps, isMutatorName, keepsState, leadsToDom } from "@rote/knowledge";
import type { FunctionNode } from "@rote/pipeline";
import { latchPays } from "./cost.js";

type Given = Unit<
  | "hir"
  | "uses"
  | "paths"
  | "types"
  | "closures"
  | "invocations"
  | "ranges"
  | "volatility"
  | "reruns"
  | "reactivity"
  | "removed"
  | "flows"
>;

const NO_LATCHES: Latches = {
  entries: [],
  handlers: new Map(),
  relays: new Map(),
  receivers: new Map(),
  isCertain: true,
};

/** A closure, or the read of a function, that is only an event handler. */
interface Handler {
  readonly value: Instruction;
  readonly receivers: readonly Instruction[];
  /** Of the variables that make it new. */
  readonly definitions: readonly Instruction[];
}

class HandlerFinder {
  readonly found: Handler[] = [];
  private readonly flows: Flows;
  private readonly latched = new Set<Frame>();

  constructor(private readonly unit: Given) {
    const { root, instructions, bodySize } = unit.get("hir");
    const closures = unit.get("closures");
    this.flows = unit.get("flows")(root);
    for (let id = 0; id < bodySize; id++) {
      const value = instructions[id]!;
      if (value.op !== Op.Function && value.op !== Op.Load) continue;
      if (
        !unit.get("reactivity")[id] ||
        unit.get("removed")[id] ||
        unit.get("volatility")[id] !== Volatile.No
      )
        continue;
      if (value.op === Op.Function) this.visitClosure(value);
      else if (closures.isPartOfRender(value.frame)) this.visitLoad(value);
    }
  }

  private visitLoad(load: Instruction): void {
    const { read, variable } = this.unit.get("paths").from(load);
    const isGiven = (read.parent?.op === Op.Select ? read.parent : read).key !== "";
    if (!isGiven || !read.has(Flag.Expression) || variable.stores.length !== 1) return;
    if (
      this.unit.get("volatility")[read.id] === Volatile.No &&
      !this.unit.get("reruns").causes.has(read)
    )
      this.add(read, [load]);
  }

  private visitClosure(creation: Instruction): void {
    const { closure, frame } = creation;
    const closures = this.unit.get("closures");
    const types = this.unit.get("types");
    const { node } = closure;
    if (
      !("params" in node) ||
      (node as FunctionNode).generator ||
      creation.has(Flag.Accessor) ||
      hasDirective(node)
    )
      return;
    if (closures.isPartOfRender(closure) || closures.inlinedAt(closure) !== null) return;
    // A hook goes by its own list.
    for (let at: Instruction | null = creation; at !== null; at = at.frame.creation)
      if (
        at.parent !== null &&
        types.hookOf(at.parent) !== HookKind.None &&
        !closures.isPartOfRender(at.closure)
      )
        return;
    // What a handler makes in its turn is not a part of any render.
    if (
      !closures.isPartOfRender(frame) &&
      !frame.returns.some(({ operands }) => originOf(operands[0]!) === creation)
    )
      return;
    const { instructions } = this.unit.get("hir");
    // A macro knows a variable by its declaration, which the latch's copy would hide.
    const isKeptRead = (read: Instruction): boolean =>
      read.op === Op.Load && read.has(Flag.Verbatim);
    if (instructions.slice(closure.start, closure.end).some(isKeptRead)) return;
    const { end } = closure.body.statements[0]!;
    const inParameters = instructions
      .slice(closure.start, end)
      .filter(({ op }) => op === Op.Load || op === Op.Function);
    if (inParameters.length === 0 && this.add(creation, closure.captures))
      this.latched.add(closure);
  }

  private add(value: Instruction, reads: readonly Instruction[]): boolean {
    const definitions = reads.flatMap((read) => {
      const definition = outerDefinitionOf(read.operands[0] ?? read);
      return definition.variable!.stores.length > 0 && this.canLatch(definition, value)
        ? definition
        : [];
    });
    const receivers = definitions.length === 0 ? null : this.flows.receiversOf(value);
    if (!receivers?.some((receiver) => latchPays(receiver, definitions, this.unit))) return false;
    // Under `memo`, a child shows an item that has changed in place only if it gets a new handler with it.
    const isOwnItem = ({ frame, block }: Instruction): boolean =>
      frame === value.frame && block.loop === value.block.loop && mayRepeat(value);
    if (
      !receivers.every(
        (receiver) => isOwnItem(receiver) || !comparesProps(receiver, this.unit.get("types")),
      )
    )
      return false;
    this.found.push({ value, receivers, definitions });
    return true;
  }

  /** Whether the variable changes, and is one that the top of the component can read for the handler. */
  private canLatch(definition: Instruction, handler: Instruction): boolean {
    const { unit } = this;
    const { id, variable, position } = definition;
    const { statement, frame } = variable!.stores[0]!;
    const closure = closureOf(definition);
    return (
      frame.parent === null &&
      statement.list === frame.body &&
      loopOf(statement) === null &&
      variable!.cell === null &&
      position < handler.first &&
      unit.get("reactivity")[id]! &&
      unit.get("ranges").settledAt[id]! <= handler.first &&
      !(closure !== null && this.latched.has(closure))
    );
  }
}

/** The latch reads all its variables at once, so none may come after a `return` that can show a handler. */
function withinReach(handlers: readonly Handler[], { returns }: Frame): Handler[] {
  const first = handlers.reduce(
    (least, { receivers }) => Math.min(least, ...receivers.map(({ id }) => id)),
    Infinity,
  );
  const limit = returns.find(({ id }) => id > first)?.id ?? Infinity;
  return handlers
    .map((handler) => ({
      ...handler,
      definitions: handler.definitions.filter(({ variable }) => variable!.stores[0]!.id < limit),
    }))
    .filter(({ definitions }) => definitions.length > 0);
}

/** The latch reads it for every handler, so no step may throw. */
function relayedPath(read: Instruction, unit: Unit<"paths">): AccessPath {
  const path = unit.get("paths").from(startOfPath(read));
  return { ...path, steps: path.steps.map(({ name }) => ({ name, optional: true })) };
}

/** A component that changes data in place may count on its new handlers to render all that shows it. */
function changesInPlace(
  handlers: readonly Handler[],
  unit: Unit<"types" | "invocations">,
): boolean {
  const types = unit.get("types");
  const isWrite = ({ at, evidence, path }: Mutation): boolean =>
    (evidence === Evidence.Certain ||
      (evidence === Evidence.Command && isMutatorName(at.name) && at.has(Flag.Unused))) &&
    !path.some(leadsToDom);
  const writes = (value: Instruction): boolean =>
    types
      .of(value)
      .signature?.conduct.writes.some(({ guessed, path }) => !guessed && !path.some(leadsToDom)) ===
    true;
  return (
    unit.get("invocations").mutations.some(isWrite) ||
    handlers.some(({ value, definitions }) => [value, ...definitions].some(writes))
  );
}

function find(unit: Given): Latches {
  const { root, instructions } = unit.get("hir");
  const types = unit.get("types");
  const { kind, caching } = unit.target;
  if (kind !== "component" || caching !== "always" || !root.makesElements) return NO_LATCHES;
  // What calls no hook may be called anywhere, and so cannot be given one.
  const hooks = instructions.filter(
    (call) => types.hookOf(call) !== HookKind.None && call.frame === root,
  );
  const isCertain = hooks.some((call) => keepsState(call, types));
  const canAsk =
    hooks.length > 0 && !root.mayReadArgument(1) && unit.module.options.target === "19";
  if (!isCertain && !canAsk) return NO_LATCHES;
  const found = withinReach(new HandlerFinder(unit).found, root);
  if (found.length === 0 || changesInPlace(found, unit)) return NO_LATCHES;

  const entries = new Map<string, AccessPath>();
  const enter = (path: AccessPath): AccessPath =>
    entries.get(pathText(path)) ?? (entries.set(pathText(path), path), path);
  const handlers = new Map<Frame, Variable[]>();
  const relays = new Map<Instruction, Relay>();
  const receivers = new Map<Instruction, Instruction[]>();
  for (const { value, receivers: elements, definitions } of found) {
    if (value.op === Op.Function) {
      const paths = definitions.map((definition) =>
        enter({ variable: definition.variable!, definition, steps: NOTHING, read: value }),
      );
      handlers.set(
        value.closure,
        paths.map(({ variable }) => variable),
      );
    } else
      relays.set(value, {
        entry: enter(relayedPath(value, unit)),
        isPerItem: elements.some((element) => comparesProps(element, types)),
      });
    for (const element of elements)
      receivers.set(element, [...(receivers.get(element) ?? []), ...definitions]);
  }
  return { entries: [...entries.values()], handlers, relays, receivers, isCertain };
}

/**
 * Chooses the event handlers that keep their identity, although the variables that they read change.
 *
 * Needs: flows and reactivity. Leaves the function unchanged.
 * Cost: O(instructions), and a bounded walk for each function that changes.
 */
export const findLatches = definePass({
  name: "findLatches",
  requires: [
    "hir",
    "uses",
    "paths",
    "types",
    "closures",
    "invocations",
    "ranges",
    "volatility",
    "reruns",
    "reactivity",
    "removed",
    "flows",
  ],
  provides: ["latches"],
  // React 17 has no effect that runs before a child's can dispatch an event.
  run: (unit) => ({ latches: unit.module.options.target === "17" ? NO_LATCHES : find(unit) }),
});

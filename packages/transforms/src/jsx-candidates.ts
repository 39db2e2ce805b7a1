import {
  CHILD_KEY,
  Flag,
  Op,
  originOf,
  TAG_KEY,
  Volatile,
  type Frame,
  type Instruction,
  type Unit,
  type Variable,
} from "@rote/hir";
import { isMapMethod, isScopedStyle } from "@rote/knowledge";
import { isUnderDirective, lastCalleeName } from "./queries.js";

/** The elements that are written directly in one. */
export function innerElements({ operands }: Instruction): Instruction[] {
  return operands.filter(({ op, key }) => op === Op.Jsx && key === CHILD_KEY);
}

/** The element that a `map` callback returns, if it can return nothing else. */
function itemOf({ creation, returns, suspends }: Frame): Instruction | null {
  const call = creation?.parent;
  if (call?.op !== Op.MethodCall || !isMapMethod(call.name) || call.operands[1] !== creation)
    return null;
  const item = returns.length === 1 && !suspends ? returns[0]!.operands[0] : undefined;
  return item?.op === Op.Jsx ? item : null;
}

/** Whether the element means the same at the top of the module, given its expressions as props. */
function isMovable(element: Instruction): boolean {
  const isPlain = element.operands.every((operand) => {
    if (operand.has(Flag.Verbatim)) return false;
    // In `a=<b />` no braces can stand for the value.
    if (operand.has(Flag.BareJsx)) return operand.key === CHILD_KEY;
    if (operand.key !== TAG_KEY) return operand.op !== Op.Spread && operand.op !== Op.Iterate;
    let tag = operand;
    while (tag.op === Op.Property) tag = tag.operands[0]!;
    return tag.op === Op.Global && tag.binding.kind !== "enclosing" && !tag.binding.changes;
  });
  return isPlain && innerElements(element).every(isMovable);
}

/** Knows where a function's elements end up. */
class Destinations {
  private readonly loads = new Map<Variable, Instruction[]>();
  private readonly users = new Map<Instruction, Instruction>();
  /** The one tree of elements in which each tag occurs; null if there are several. */
  private readonly treeOfTag = new Map<string, Instruction | null>();
  private readonly trees = new Map<Instruction, Instruction>();

  constructor(private readonly unit: Unit<"hir">) {
    const { instructions } = unit.get("hir");
    for (const instruction of instructions) {
      const { op, variable, operands } = instruction;
      if (op === Op.Store || op === Op.Return) this.users.set(operands[0]!, instruction);
      if (op === Op.Load && !this.loads.get(variable!)?.push(instruction)) {
        this.loads.set(variable!, [instruction]);
      }
    }
    for (const element of instructions) {
      if (element.op !== Op.Jsx) continue;
      const tag = lastCalleeName(element);
      const tree = this.treeOf(element);
      const other = this.treeOfTag.get(tag);
      this.treeOfTag.set(tag, other === undefined || other === tree ? tree : null);
    }
  }

  /** Whether no component gets the value as a prop, and so none can look at its elements. */
  isOnlyRendered(value: Instruction): boolean {
    const user = this.users.get(value) ?? value.parent;
    switch (user?.op) {
      case Op.Return:
        return user.frame.parent === null && this.unit.target.kind === "component";
      case Op.Jsx:
        if (value.key !== CHILD_KEY || user.operands[0]!.key === TAG_KEY) return false;
        return user.name !== "" || this.isOnlyRendered(user);
      case Op.Select:
        return this.isOnlyRendered(user);
      case Op.Store:
        return (this.loads.get(user.variable!) ?? []).every(
          (load) =>
            load.id > user.id && originOf(load) === originOf(value) && this.isOnlyRendered(load),
        );
      default:
        return false;
    }
  }

  /** React keeps an item's state when another element of the same type comes to its place. */
  hasStandIn(item: Instruction): boolean {
    return this.treeOfTag.get(lastCalleeName(item)) === null;
  }

  /** The outermost element that always holds this one, through the items of lists. */
  private treeOf(element: Instruction): Instruction {
    let tree = this.trees.get(element);
    if (tree !== undefined) return tree;
    const { frame } = element;
    const holder = (itemOf(frame) === element ? frame.creation!.parent! : element).parent;
    tree = holder?.op === Op.Jsx ? this.treeOf(holder) : element;
    this.trees.set(element, tree);
    return tree;
  }
}

/** The list items, of two elements or more, whose move into a component nothing can observe. */
export function findOutlinable(unit: Unit<"hir" | "volatility">): Instruction[] {
  const { frames, instructions } = unit.get("hir");
  const volatility = unit.get("volatility");
  const items = frames
    .map(itemOf)
    .filter((item): item is Instruction => item !== null && innerElements(item).length > 0);
  if (items.length === 0 || instructions.some(isScopedStyle)) return [];
  const destinations = new Destinations(unit);
  return items.filter(
    (item) =>
      volatility[item.id] === Volatile.No &&
      !unit.module.hasCommentWithin(item.node) &&
      !isUnderDirective(item.frame) &&
      isMovable(item) &&
      destinations.isOnlyRendered(item.frame.creation!.parent!) &&
      !destinations.hasStandIn(item),
  );
}

// Marks the code that another tool reads by its shape, which no pass may then rewrite.
import {
  Flag,
  isCall,
  isCallOrNew,
  Op,
  TAG_KEY,
  type HirFunction,
  type Instruction,
  type Unit,
  type Variable,
} from "@rote/hir";
import {
  argumentInRefreshSignature,
  isBundlerFunction,
  isScopedStyle,
  isStyleProp,
  isWorklet,
  keptUsesOf,
  readsModuleUrl,
  type KeptUses,
} from "@rote/knowledge";

/** Through how many variables a name is followed. */
const MAX_ALIASES = 20;

/** The whole call or element that starts with a name. */
function useOf(name: Instruction): Instruction {
  let use = name;
  for (let { parent } = use; parent?.operands[0] === use && use.op !== Op.Jsx; { parent } = use) {
    if (parent.op !== Op.Property && use.key !== TAG_KEY && !isCall(parent)) break;
    use = parent;
  }
  return use;
}

/** The element that another is written in, or else that one. */
function elementAround(element: Instruction): Instruction {
  let outer = element.parent;
  while (outer !== null && outer.op !== Op.Jsx) outer = outer.parent;
  return outer ?? element;
}

/** Each value that a variable is given, followed by the reads that pass it on, as in `const b = a`. */
function* definitionsOf(
  { variable }: Instruction,
  seen: Set<Variable> = new Set(),
): Generator<[Instruction, ...Instruction[]]> {
  if (seen.size === seen.add(variable!).size || seen.size > MAX_ALIASES) return;
  for (const { operands } of variable!.stores) {
    const value = operands[0];
    if (value?.op === Op.Load) for (const way of definitionsOf(value, seen)) yield [...way, value];
    else if (value !== undefined) yield [value];
  }
}

class Marker {
  /** The values and variables that come from an import, and have members whose uses are kept. */
  private readonly holders = new Map<Instruction | Variable, KeptUses>();
  /** Expressions that a tool evaluates, so that it looks up the variables in them. */
  private readonly evaluated: Instruction[] = [];
  private readonly kept = new Set<Instruction>();

  constructor(
    private readonly instructions: readonly Instruction[],
    private readonly unit: Unit<never>,
  ) {}

  mark(): void {
    const mayRefresh = this.unit.module.sourceHash !== null;
    for (const instruction of this.instructions) {
      const { op, operands } = instruction;
      if (op === Op.Global) this.visitName(instruction);
      else if (op === Op.Jsx) this.visitElement(instruction);
      else if (op === Op.Function && isWorklet(instruction.node)) this.keepParts(instruction);
      else if (op === Op.Opaque && isBundlerFunction(instruction)) this.keepParts(instruction);
      else if (mayRefresh && isCall(instruction)) {
        const initial = operands[argumentInRefreshSignature(instruction) + 1];
        if (initial !== undefined && initial !== operands[0]) this.keepWhole(initial);
      }
    }
    // A hoisted function comes before the variables that it reads, and so takes a second round.
    for (let round = 0; round < 2 && this.holders.size > 0; round++)
      for (const instruction of this.instructions) this.follow(instruction);
    for (const expression of this.evaluated) this.keepDefinitions(expression);
  }

  private visitName(name: Instruction): void {
    if (isBundlerFunction(name)) return this.keepBundlerCall(name);
    const uses = keptUsesOf(name, this.unit.environment);
    if (uses !== null) this.noteUse(name, uses);
  }

  /** `require.context(…)`, and all of `new Worker(new URL("./a.js", import.meta.url), { … })`. */
  private keepBundlerCall(name: Instruction): void {
    let call: Instruction | null = name;
    while (call?.op === Op.Global || call?.op === Op.Property) call = call.parent;
    if (call === null || !isCallOrNew(call)) return;
    if (readsModuleUrl(call)) {
      const { parent } = call;
      this.keepParts(parent?.op === Op.New || parent?.op === Op.MethodCall ? parent : call);
    } else if (call.first === name.id) this.keepParts(call);
  }

  private visitElement(element: Instruction): void {
    if (isScopedStyle(element)) this.keepParts(elementAround(element));
    for (const attribute of element.operands) {
      if (!isStyleProp(attribute.key)) continue;
      this.keepWhole(attribute);
      this.evaluated.push(attribute);
    }
  }

  private noteUse(value: Instruction, uses: KeptUses): void {
    if (!uses.isWhole) return void this.holders.set(value, uses);
    const use = useOf(value);
    if (this.kept.has(use)) return;
    this.kept.add(use);
    this.keepParts(use);
    if (isCall(use)) this.evaluated.push(use);
    // In `const { t } = useLingui()`, the uses are those of the variable.
    this.holders.set(value, uses);
  }

  private follow(instruction: Instruction): void {
    const { op, name, operands, variable } = instruction;
    const uses = this.holders.get(op === Op.Load ? variable! : operands[0]!);
    if (uses === undefined) return;
    if (op === Op.Store) this.holders.set(variable!, uses);
    else if (op === Op.Load) this.noteUse(instruction, uses);
    else if (uses.isWhole) return;
    else if (op === Op.Property || op === Op.MethodCall)
      this.noteUse(instruction, uses.member(name));
    else if (op === Op.Call) this.noteUse(instruction, uses);
  }

  /** `useAnimatedStyle(updater)` and `css={styles}` are read through the variable's declaration. */
  private keepDefinitions({ first, id, frame, op }: Instruction): void {
    for (const read of this.instructions.slice(first, id + 1)) {
      if (read.op !== Op.Load || read.frame !== frame) continue;
      for (const [value, ...aliases] of definitionsOf(read)) {
        const isLiteral = value.op === Op.Function || value.op === Op.Object;
        // A style may also be made by its library, as in `css({ … })`.
        if (!isLiteral && (op === Op.Call || op === Op.MethodCall || !this.kept.has(value)))
          continue;
        if (value.op === Op.Object && !value.has(Flag.Anchored)) this.evaluated.push(value);
        for (const each of [value, ...aliases]) {
          if (each.has(Flag.Anchored)) continue;
          this.keepWhole(each);
          // Nor may its statement move into a guard's block, which would declare the variable anew.
          each.flags |= Flag.Anchored;
        }
      }
    }
  }

  private keepParts({ first, id }: Instruction): void {
    this.keep(first, id);
  }

  private keepWhole({ first, id }: Instruction): void {
    this.keep(first, id + 1);
  }

  private keep(start: number, end: number): void {
    for (let id = start; id < end; id++) {
      const part = this.instructions[id]!;
      part.flags = (part.flags & ~Flag.Expression) | Flag.Verbatim;
    }
  }
}

/** Cost: O(instructions × the depth to which kept code nests). */
export function markAsWritten({ instructions }: HirFunction, unit: Unit<never>): void {
  new Marker(instructions, unit).mark();
}

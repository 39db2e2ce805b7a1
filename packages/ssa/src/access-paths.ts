import {
  appended,
  definePass,
  Flag,
  NOTHING,
  Op,
  truncatePath,
  type AccessPath,
  type Block,
  type Frame,
  type HirFunction,
  type Instruction,
  type Paths,
  type PathStep,
  type Unit,
} from "@rote/hir";
import { propsOf } from "@rote/knowledge";
import { NonNullFacts } from "./non-null.js";
import { PathEvidence } from "./path-evidence.js";

/** The read of a named property of `value`, within the same chain. */
function nextRead(value: Instruction): Instruction | null {
  const { parent } = value;
  if (parent === null || parent.op !== Op.Property || parent.name.startsWith("#")) return null;
  return value.has(Flag.InChain) && !parent.has(Flag.InChain) ? null : parent;
}

/** Whether the chain goes on with a link that throws on a nullish value: `a?.b.c()`. */
function isDereferencedInChain(read: Instruction): boolean {
  const { parent } = read;
  if (parent === null || parent.operands[0] !== read || !parent.has(Flag.InChain)) return false;
  return !parent.has(parent.op === Op.Call ? Flag.OptionalCall : Flag.Optional);
}

/** React always passes an object, but a function that calls no hook can be called with nothing. */
function certainProps(unit: Unit<"hir">): Instruction | undefined {
  return unit.target.caching === "tentative" ? undefined : propsOf(unit);
}

class AccessPaths implements Paths {
  private readonly captured: (AccessPath[] | undefined)[] = [];
  private nonNull: NonNullFacts | null = null;
  private reads: PathEvidence | null = null;
  private readonly fn: HirFunction;

  constructor(private readonly unit: Unit<"hir" | "dominators">) {
    this.fn = unit.get("hir");
  }

  from(load: Instruction): AccessPath {
    let steps: readonly PathStep[] = NOTHING;
    let read = load;
    for (let next = nextRead(read); next !== null; next = nextRead(read)) {
      steps = appended(steps, { name: next.name, optional: next.has(Flag.Optional) });
      read = next;
    }
    return { variable: load.variable!, definition: load.operands[0] ?? null, steps, read };
  }

  capturedBy(frame: Frame): readonly AccessPath[] {
    let paths = this.captured[frame.id];
    if (paths !== undefined) return paths;
    this.captured[frame.id] = paths = [];
    if (frame.captures.length === 0) return paths;
    const { instructions } = this.fn;
    // Backwards, so that a deeper frame can be taken whole and then skipped.
    for (let id = frame.end - 1; id >= frame.start; id--) {
      const instruction = instructions[id]!;
      const { op, variable } = instruction;
      if (op === Op.Function) {
        for (const path of this.capturedBy(instruction.closure).toReversed())
          addIfCaptured(paths, path, frame);
        id = instruction.first;
      } else if (op === Op.Load) {
        if (variable!.frame !== frame) addIfCaptured(paths, this.from(instruction), frame);
      } else if (op === Op.Store && variable!.frame !== frame) {
        const definition = instruction.operands[1]!;
        addIfCaptured(
          paths,
          { variable: variable!, definition, steps: NOTHING, read: instruction },
          frame,
        );
      }
    }
    return paths.reverse();
  }

  safePrefix(path: AccessPath, block: Block, provenUntil: number, settledAt = 0): AccessPath {
    const { definition, steps } = path;
    if (steps.length === 0) return path;
    if (definition === null) return truncatePath(path, 0);
    const { unit, fn } = this;
    const nonNull = (this.nonNull ??= new NonNullFacts(
      fn,
      unit.get("dominators"),
      certainProps(unit),
    ));
    const isObject = (length: number): boolean =>
      nonNull.holds(definition, steps, length, block, length === 0 ? 0 : settledAt, provenUntil);

    let length = 0;
    while (length < steps.length && (steps[length]!.optional || isObject(length))) length++;
    // `a?.b` is undefined both where `a?.b.c` is and where it throws, so it cannot stand for it.
    const throwsIfNullish = length < steps.length || isDereferencedInChain(path.read);
    if (throwsIfNullish && !isObject(length)) {
      const firstGuess = steps.findIndex(
        ({ optional }, index) => index < length && optional && !isObject(index),
      );
      if (firstGuess >= 0) length = firstGuess;
    }
    return truncatePath(path, length);
  }

  isRead({ definition, steps }: AccessPath, block: Block, until: number): boolean {
    if (this.reads === null) {
      this.reads = new PathEvidence(this.unit.get("dominators"));
      for (const read of this.fn.instructions)
        if (read.op === Op.Property && !read.has(Flag.Unsure))
          this.reads.prove(read, read.block, read.id + 1);
    }
    return (
      definition !== null && this.reads.holds(definition, steps, steps.length, block, 0, until)
    );
  }
}

function addIfCaptured(paths: AccessPath[], path: AccessPath, frame: Frame): void {
  const { variable, definition, steps, read } = path;
  if (variable.frame === frame) return;
  paths.push({ variable, definition: definition!.operands[0] ?? null, steps, read });
}

/**
 * Answers what a load or a closure reads, and how much of that a guard may read ahead of it.
 *
 * Cost: nothing until asked, then O(instructions) in all.
 */
export const findAccessPaths = definePass({
  name: "findAccessPaths",
  requires: ["hir", "ssa", "dominators"],
  provides: ["paths"],
  run: (unit) => ({ paths: new AccessPaths(unit) }),
});

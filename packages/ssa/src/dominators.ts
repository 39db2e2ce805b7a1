import { definePass, type Block, type Dominators, type HirFunction } from "@rote/hir";

/**
 * Cooper, Harvey and Kennedy, "A Simple, Fast Dominance Algorithm" (2001). JavaScript's control flow
 * is reducible and blocks are in source order, so one round that skips back edges is enough.
 */
class DominatorTree implements Dominators {
  /** By block id. A nested frame's entry hangs under the block that creates the closure. */
  private readonly parents: (Block | null)[] = [];
  /** A block dominates those whose preorder number lies within its `size`. */
  private readonly preorder: number[] = [];
  private readonly size: number[] = [];

  constructor({ blocks }: HirFunction) {
    const { parents, preorder, size } = this;
    for (const block of blocks) {
      let parent = block === block.frame.entry ? (block.frame.creation?.block ?? null) : null;
      // Latest first: in a long `switch`, each step then climbs only a little further.
      for (let index = block.predecessors.length - 1; index >= 0; index--) {
        const predecessor = block.predecessors[index]!;
        if (predecessor.id >= block.id) continue;
        parent = parent === null ? predecessor : this.meet(parent, predecessor);
      }
      parents.push(parent);
      size.push(1);
    }
    for (let id = blocks.length - 1; id > 0; id--) {
      if (parents[id]) size[parents[id]!.id]! += size[id]!;
    }
    const nextChild: number[] = [];
    let nextRoot = 0;
    for (const { id } of blocks) {
      const parent = parents[id];
      const number = parent ? nextChild[parent.id]! : nextRoot;
      if (parent) nextChild[parent.id]! += size[id]!;
      else nextRoot += size[id]!;
      preorder.push(number);
      nextChild.push(number + 1);
    }
  }

  private meet(left: Block, right: Block): Block {
    let a = left;
    let b = right;
    while (a !== b) {
      if (a.id > b.id) a = this.parents[a.id]!;
      else b = this.parents[b.id]!;
    }
    return a;
  }

  parentOf(block: Block): Block | null {
    return block === block.frame.entry ? null : this.parents[block.id]!;
  }

  isReachable(block: Block): boolean {
    return this.preorder[block.id]! < this.size[0]!;
  }

  dominates(earlier: Block, later: Block): boolean {
    const offset = this.preorder[later.id]! - this.preorder[earlier.id]!;
    return offset >= 0 && offset < this.size[earlier.id]!;
  }

  isUnconditional(block: Block): boolean {
    const { exit, entry } = block.frame;
    return exit.predecessors.length === 0 ? block === entry : this.dominates(block, exit);
  }
}

/** Cost: close to O(edges); each query takes constant time. */
export const findDominators = definePass({
  name: "findDominators",
  requires: ["hir"],
  provides: ["dominators"],
  run: (unit) => ({ dominators: new DominatorTree(unit.get("hir")) }),
});

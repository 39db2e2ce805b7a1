import {
  definePass,
  Handling,
  NOTHING,
  Search,
  type Flows,
  type Frame,
  type Instruction,
  type Origin,
  type Path,
  type Unit,
} from "@rote/hir";
import { Steps, type Trail } from "./steps.js";

type Given = Unit<"hir" | "uses" | "types" | "closures" | "dependencyLists">;

/** A function is followed through this many values, after which it is taken to be lost. */
const MAX_FOLLOWED = 500;

class FlowTracer implements Flows {
  private readonly steps: Steps;
  private readonly places = new Map<Instruction | string, Origin>();

  /** Finds a use by which an element may outlast the render. All elements end in the same few, so answers are kept. */
  private readonly strays = new Search<Origin, Origin>((place, next) => {
    const go = (root: Instruction, path: Path): true => (next.push(this.placeOf(root, path)), true);
    const trail = {
      goal: Handling.Rendered,
      go,
      receive: (holder: Instruction): true => go(holder, NOTHING),
    };
    return this.staysInSight(place, trail) ? null : place;
  });

  constructor(
    private readonly unit: Given,
    top: Frame,
  ) {
    this.steps = new Steps(unit, top);
  }

  isRendered(value: Instruction, path: Path = NOTHING): boolean {
    return this.strays.from(this.placeOf(value, path)) === null;
  }

  receiversOf(value: Instruction, path: Path = NOTHING): readonly Instruction[] | null {
    const found = this.follow(value, path, Handling.Handled);
    return found?.every((receiver) => this.isRendered(receiver)) ? found : null;
  }

  listersOf(value: Instruction, path: Path = NOTHING): readonly Instruction[] | null {
    return this.follow(value, path, Handling.Listed);
  }

  private follow(value: Instruction, path: Path, goal: Handling): Instruction[] | null {
    const places = new Set([this.placeOf(value, path)]);
    const receivers = new Set<Instruction>();
    const trail: Trail = {
      goal,
      go: (root, at) => (places.add(this.placeOf(root, at)), true),
      receive: (holder) => (receivers.add(holder), true),
    };
    for (const place of places)
      if (places.size > MAX_FOLLOWED || !this.staysInSight(place, trail)) return null;
    return [...receivers];
  }

  private staysInSight({ root, path }: Origin, trail: Trail): boolean {
    return this.unit
      .get("uses")
      .of(root)
      .every((user) => this.steps.take(root, path, user, trail));
  }

  /** One object for each value and path, so that a search can tell where it has been. */
  private placeOf(root: Instruction, path: Path): Origin {
    const key = path.length === 0 ? root : `${root.id} ${path.join(" ")}`;
    let place = this.places.get(key);
    if (place === undefined) this.places.set(key, (place = { root, path }));
    return place;
  }
}

/**
 * Follows functions, elements and arrays forward: through variables, objects, props and the summaries of the
 * components that get them, as far as a host element or the function's result.
 *
 * Needs: closures and dependency lists. Leaves the function unchanged.
 * Cost: none until it is asked. Then O(instructions) for all elements, and a bounded walk for each function.
 */
export const traceFlows = definePass({
  name: "traceFlows",
  requires: ["hir", "uses", "types", "closures", "dependencyLists"],
  provides: ["flows"],
  run: (unit) => ({ flows: (frame: Frame): Flows => new FlowTracer(unit, frame) }),
});

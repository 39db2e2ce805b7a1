import { code, guardSize, type Code, type Frame, type Unit } from "@rote/hir";

/** The cache of a function, or of one item of a list, and the code that reaches its slots. */
export class Cache {
  size = 0;
  readonly name: string;
  /** Temporaries that are assigned within a guard, and so are declared ahead. */
  readonly temporaries: string[] = [];

  constructor(private readonly unit: Unit) {
    this.name = unit.localName("$");
  }

  /** Reserves slots, and returns the first. */
  allocate(count = 1): number {
    return (this.size += count) - count;
  }

  slot(index: number): Code {
    return code.member(code.identifier(this.name), index);
  }

  /** `helper($, index, …args)`. */
  call(helper: "memo" | "list" | "same", index: number, args: readonly Code[]): Code {
    const callee = code.identifier(this.unit.module.helperName(helper));
    return code.call(callee, [code.identifier(this.name), code.literal(index), ...args]);
  }

  /** The place of a guard's result, which is empty if an input has changed. */
  check(inputs: readonly Code[], index = this.allocate(guardSize(inputs.length))): Code {
    return code.member(this.call("memo", index, inputs), index);
  }
}

/** The cache of each frame, made when it is first used. */
export class Caches {
  private readonly byFrame = new Map<Frame, Cache>();

  constructor(private readonly unit: Unit) {}

  of(frame: Frame): Cache {
    let cache = this.byFrame.get(frame);
    if (cache === undefined) this.byFrame.set(frame, (cache = new Cache(this.unit)));
    return cache;
  }
}

import { code, type Code } from "@rote/edits";
import { GuardEmitter } from "@rote/guards";
import { Op, type Frame, type Instruction, type SlotLabel, type Unit } from "@rote/hir";

/** The cache of each frame, made when it is first used. */
export class Caches {
  private readonly byFrame = new Map<Frame, GuardEmitter>();
  readonly labels = new Map<Frame, readonly SlotLabel[]>();
  private readonly temporaries = new Map<Frame, Code[]>();

  constructor(private readonly unit: Unit<never>) {}

  of(frame: Frame): GuardEmitter {
    let cache = this.byFrame.get(frame);
    if (cache !== undefined) return cache;
    this.byFrame.set(frame, (cache = new GuardEmitter(this.unit)));
    this.labels.set(frame, cache.labels);
    if (frame.creation !== null) cache.reserveForItem(frame.creation.parent!);
    return cache;
  }

  /** Notes a temporary that is assigned within a guard, and so has to be declared ahead. */
  addTemporary(frame: Frame, name: string): void {
    const declarator = code.declarator(code.identifier(name));
    if (!this.temporaries.get(frame)?.push(declarator)) this.temporaries.set(frame, [declarator]);
  }

  /** A variable that holds the value of an expression, once that has been evaluated. */
  nameOf(value: Instruction): string {
    if (value.op === Op.Load && value.variable!.stores.length === 1) return value.name;
    const name = this.unit.localName("t");
    this.addTemporary(value.frame, name);
    this.unit.edits.replace(value.node, (written) => code.assign(code.identifier(name), written));
    return name;
  }

  declareTemporaries(frame: Frame): Code[] {
    const declarators = this.temporaries.get(frame);
    return declarators === undefined ? [] : [code.declaration("let", declarators)];
  }
}

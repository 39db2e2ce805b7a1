import { code, type Code } from "@rote/edits";
import { GuardEmitter, InspectingEmitter, type Inspection } from "@rote/guards";
import {
  isMemoCallback,
  Op,
  type Frame,
  type Instruction,
  type ItemCache,
  type SlotLabel,
  type Unit,
} from "@rote/hir";
import { SHARED_ELEMENT } from "@rote/pipeline";

/** The function's own cache and those of its lists' items, each made when it is first used. */
export class Caches {
  private readonly made = new Map<ItemCache | null, GuardEmitter>();
  readonly labels = new Map<ItemCache | null, readonly SlotLabel[]>();
  /** The module's variables that hold this function's constant elements. */
  readonly shared: string[] = [];
  private readonly temporaries = new Map<Frame, Code[]>();

  constructor(
    private readonly unit: Unit<"types">,
    private readonly inspection: Inspection | null,
  ) {}

  create(): GuardEmitter {
    const { unit, inspection } = this;
    return inspection === null ? new GuardEmitter(unit) : new InspectingEmitter(unit, inspection);
  }

  of(items: ItemCache | null): GuardEmitter {
    let cache = this.made.get(items);
    if (cache !== undefined) return cache;
    this.made.set(items, (cache = this.create()));
    this.labels.set(items, cache.labels);
    if (items !== null) cache.reserveForItem(items.passes[0]!.at);
    return cache;
  }

  addShared(): Code {
    this.shared.push(this.unit.module.uniqueName(SHARED_ELEMENT));
    return code.identifier(this.shared.at(-1)!);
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
    // The callback of a `useMemo` may be written out in place.
    this.addTemporary(
      isMemoCallback(value.frame, this.unit) ? value.frame.parent! : value.frame,
      name,
    );
    this.unit.edits.replace(value.node, (written) => code.assign(code.identifier(name), written));
    return name;
  }

  declareTemporaries(frame: Frame): Code[] {
    const declarators = this.temporaries.get(frame);
    return declarators === undefined ? [] : [code.declaration("let", declarators)];
  }
}

import { code, type Code } from "@rote/edits";
import { GuardEmitter } from "@rote/guards";
import type { Facts, Frame, Unit } from "@rote/hir";

/** The cache of each frame, made when it is first used. */
export class Caches {
  private readonly byFrame = new Map<Frame, GuardEmitter>();
  private readonly temporaries = new Map<Frame, Code[]>();

  constructor(private readonly unit: Unit<never>) {}

  of(frame: Frame): GuardEmitter {
    let cache = this.byFrame.get(frame);
    if (cache === undefined) this.byFrame.set(frame, (cache = new GuardEmitter(this.unit)));
    return cache;
  }

  /** Notes a temporary that is assigned within a guard, and so has to be declared ahead. */
  addTemporary(frame: Frame, name: string): void {
    const declarator = code.declarator(code.identifier(name));
    if (!this.temporaries.get(frame)?.push(declarator)) this.temporaries.set(frame, [declarator]);
  }

  declareTemporaries(frame: Frame): Code[] {
    const declarators = this.temporaries.get(frame);
    return declarators === undefined ? [] : [code.declaration("let", declarators)];
  }

  get labels(): Facts["slotLabels"] {
    return new Map(Array.from(this.byFrame, ([frame, { labels }]) => [frame, labels]));
  }
}

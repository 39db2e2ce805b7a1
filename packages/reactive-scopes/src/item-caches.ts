import {
  HeedsCopy,
  isMemoCallback,
  loopOf,
  NOTHING,
  Op,
  type ById,
  type Frame,
  type Instruction,
  type ItemCache,
  type ListPass,
  type MappedList,
  type Scope,
  type Statement,
  type StatementList,
  type Unit,
} from "@rote/hir";
import { itemCallbackOf } from "@rote/knowledge";
import { keyOf } from "./item-keys.js";
import { collectionOf, heedsCopyOf, sourceOf } from "./list-sources.js";
import {
  findRepeatedCode,
  isMappedByName,
  loopBodyAround,
  sharesCache,
  type RepeatedCode,
  type Given as RepeatedCodeFacts,
} from "./repeated-code.js";

type Given = RepeatedCodeFacts & Unit<"dominators" | "paths" | "origins">;

type Home = ListPass["home"];

/** Gives repeated code its caches, and says which cache a guard at any place would use. */
export class ItemCaches {
  /** Outer ones first. */
  readonly all: ItemCache[] = [];
  readonly mapped: MappedList[] = [];
  private readonly memos: ReadonlySet<Frame>;
  private readonly repeated: readonly RepeatedCode[];
  private readonly byBody = new Map<StatementList, ItemCache & { passes: ListPass[] }>();

  constructor(private readonly unit: Given) {
    const { frames, root } = unit.get("hir");
    this.memos = new Set(
      frames.filter(
        (frame) => frame.parent === root && isMemoCallback(frame, unit) && sharesCache(frame, unit),
      ),
    );
    this.repeated = findRepeatedCode(unit);
    for (const code of this.repeated) this.add(code);
  }

  at({ statement, block, frame }: Instruction): Home {
    // The head of a loop runs more often than the statement that it is in.
    return block.loop !== null && loopOf(statement) !== null
      ? undefined
      : this.around(statement, frame, block.loop !== null);
  }

  around(statement: Statement, frame: Frame, mayLoop = true): Home {
    const body = mayLoop ? loopBodyAround(statement) : null;
    if (body === null)
      return frame.parent === null || this.memos.has(frame) ? null : this.byBody.get(frame.body);
    const cache = this.byBody.get(body);
    return cache !== undefined && statement.start >= cache.first.start ? cache : undefined;
  }

  private add(code: RepeatedCode): void {
    const { frame, body, records } = code;
    const parent =
      body.parent === null ? this.at(frame.creation!) : this.around(body.parent, frame);
    if (parent === undefined) return;
    const { key, first, item } = keyOf(code, this.unit);
    const cache = {
      frame,
      body,
      parent,
      passes: [],
      records,
      key,
      first,
      item: records.length > 0 ? null : item,
    };
    this.byBody.set(body, cache);
    this.all.push(cache);
  }

  /** Which arrays the passes can name depends on the runs, and so comes last. */
  findPasses(ownerOf: ById<Scope | null>): void {
    for (const { body, passes } of this.repeated) {
      const cache = this.byBody.get(body);
      for (const at of cache === undefined ? NOTHING : passes)
        cache!.passes.push(
          this.passAt(at, body.parent === null ? this.at(at) : cache!.parent, body, ownerOf),
        );
    }
    for (const call of this.unit.get("hir").instructions) {
      const callback =
        call.op === Op.MethodCall ? itemCallbackOf(call, this.unit.get("types")) : undefined;
      const home =
        callback !== undefined && isMappedByName(call, callback, this.unit)
          ? this.at(call)
          : undefined;
      if (home !== undefined)
        this.mapped.push({ ...this.passAt(call, home, null, ownerOf), callback: callback! });
    }
  }

  private passAt(
    at: Instruction,
    home: Home,
    body: StatementList | null,
    ownerOf: ById<Scope | null>,
  ): ListPass {
    const collection = collectionOf(at, this.unit);
    const source = collection && sourceOf(collection, at, ownerOf, this.unit);
    const heedsCopy = source === null ? HeedsCopy.Never : heedsCopyOf(source, body, this.unit);
    return { at, home, collection, source, heedsCopy };
  }
}

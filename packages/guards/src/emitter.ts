import hash from "@emotion/hash";
import { code, type Code } from "@rote/edits";
import { HeedsCopy, SlotRole, type Instruction, type SlotLabel } from "@rote/hir";
import type { Caching, FunctionUnit, Helper } from "@rote/pipeline";
import { cacheRequest, isMarked } from "./cache-request.js";

/** What a guard compares. */
export interface Input {
  readonly code: Code;
  /** What that stands for in the user's code. */
  readonly content: SlotLabel["content"];
}

/** The slots of one guard: its state, and its inputs after that. */
export interface Check {
  readonly subject: Instruction;
  readonly slot: number;
  readonly inputs: readonly Input[];
  /** Whether it stands for a list that the user wrote, and so goes by identities alone. */
  readonly isExact?: boolean;
}

/**
 * Writes every kind of guard for one cache: a function's, or that of one item of a list. Each slot
 * is handed out with a label that says what it holds.
 */
export class GuardEmitter {
  /** By slot. */
  readonly labels: SlotLabel[] = [];
  readonly name: string;

  constructor(
    private readonly unit: FunctionUnit,
    baseName = "$",
  ) {
    this.name = unit.localName(baseName);
  }

  reserve(
    role: SlotRole,
    subject: Instruction | null,
    content: SlotLabel["content"] = null,
  ): number {
    return this.labels.push({ role, subject, content }) - 1;
  }

  /** With no input a guard still takes one slot for it, by which it knows a new cache. */
  reserveCheck(subject: Instruction, inputs: readonly Input[]): Check {
    const slot = this.reserve(SlotRole.State, subject);
    for (const { content } of inputs) this.reserve(SlotRole.Input, subject, content);
    if (inputs.length === 0) this.reserve(SlotRole.Input, subject);
    return { subject, slot, inputs };
  }

  slot(index: number): Code {
    return code.member(code.identifier(this.name), index);
  }

  private callHelper(helper: Helper, slot: number, args: readonly Code[]): Code {
    const callee = code.identifier(this.unit.module.helperName(helper));
    return code.call(callee, [code.identifier(this.name), code.literal(slot), ...args]);
  }

  /** The guard's state slot, which is empty if an input has changed. */
  compare({ slot, inputs, isExact }: Check): Code {
    const codes = inputs.map((input) => input.code);
    return code.index(
      code.identifier(this.name),
      this.callHelper("slotFor", isExact ? ~slot : slot, codes),
    );
  }

  /** What starts a guard: as `compare`, for a check whose slots are then filled if it misses. */
  open(check: Check): Code {
    return this.compare(check);
  }

  /** What follows the filling of a guard's slots. */
  close(_check: Check): Code[] {
    return [];
  }

  /** What a `return` among a guard's statements gives. */
  returned(_exit: Instruction, value: Code): Code {
    return value;
  }

  reserveResult({ subject }: Check, content: SlotLabel["content"] = null): number {
    return this.reserve(SlotRole.Result, subject, content);
  }

  /** `_roteElement ??= <hr />`, for an element that all instances share. */
  shared(variable: Code, element: Code): Code {
    return code.assign(variable, element, "??=");
  }

  /** `_hold($1, row)`, which is new if the object has changed in place. `pass` stands for an item's cache. */
  held({ code: value, content }: Input, pass: Code = code.identifier(this.name)): Input {
    return {
      code: code.call(code.identifier(this.unit.module.helperName("hold")), [pass, value]),
      content,
    };
  }

  /** `_peek(object, "key")`, which reads a property without running a getter. */
  peek(object: Code, keys: readonly string[]): Code {
    return code.call(code.identifier(this.unit.module.helperName("peek")), [
      object,
      ...keys.map(code.literal),
    ]);
  }

  /** `_items($, 0, rows)`, which is new once the array has been changed in place. */
  items(subject: Instruction, array: Input): Input {
    const { content } = array;
    return {
      code: this.callHelper("items", this.reserve(SlotRole.Input, subject, content), [array.code]),
      content,
    };
  }

  /** Makes this the cache of an item, whose first slots the helper `list` fills. */
  reserveForItem(list: Instruction): void {
    this.reserve(SlotRole.Array, list);
    this.reserve(SlotRole.Pass, list);
    this.reserve(SlotRole.Input, list);
    this.reserve(SlotRole.Input, list);
  }

  /** `$[1] = [];`, for an item that is a component: each of its renders is a pass of its own. */
  startPass(): Code {
    return code.expressionStatement(code.assign(this.slot(1), code.array([])));
  }

  /** Of an item's cache: the array that the item is from. */
  get array(): Input {
    return { code: this.slot(0), content: this.labels[0]!.subject };
  }

  /** `const $ = _c(size)`. It comes last, once the size is known. */
  declare(caching: Caching = "always"): Code {
    const create = cacheRequest(caching, this.labels.length, this.unit);
    return code.declaration("const", [code.declarator(code.identifier(this.name), create)]);
  }

  /** `$[_slotFor($, 0, a)] ??= value`. That takes a nullish result for a miss, so one gets its own slot. */
  value(
    subject: Instruction,
    inputs: readonly Input[],
    value: Code,
    mayBeNullish: boolean,
    isExact = false,
  ): Code {
    const check = { ...this.reserveCheck(subject, inputs), isExact };
    const state = this.open(check);
    if (!mayBeNullish) return code.assign(state, value, "??=");
    const slot = this.reserveResult(check);
    const compute = code.sequence([code.assign(this.slot(slot), value), code.literal(1)]);
    return code.sequence([code.assign(state, compute, "??="), this.slot(slot)]);
  }

  /** `_renew($, 0, value, a)`, which gives the last value in the place of an equal one. */
  renewed(subject: Instruction, inputs: readonly Input[], value: Code): Code {
    const { slot } = this.reserveCheck(subject, inputs);
    return this.callHelper("renew", slot, [value, ...inputs.map((input) => input.code)]);
  }

  /** `_seal($1, record)`, after which a change to the record costs the item its cache. */
  sealed(record: Code): Code {
    return code.call(code.identifier(this.unit.module.helperName("seal")), [
      code.identifier(this.name),
      record,
    ]);
  }

  /** `_steady($, 0, copy, rows)`, which gives the last copy while that has the same items. */
  steadied(subject: Instruction, copy: Code, sources: readonly Code[]): Code {
    return this.callHelper("steady", this.reserve(SlotRole.Items, subject), [copy, ...sources]);
  }

  /** `_each($, 0, callback)`, which gives the callback a way to each item's cache. Without one, it gives that way. */
  list(
    subject: Instruction,
    callback: Code | null,
    array: Code | null,
    heedsCopy: HeedsCopy,
  ): Code {
    const source =
      array === null
        ? []
        : heedsCopy === HeedsCopy.Never
          ? [array]
          : [array, code.literal(heedsCopy)];
    const args =
      callback === null && array === null ? [] : [callback ?? code.literal(0), ...source];
    return this.callHelper("each", this.reserve(SlotRole.Items, subject), args);
  }

  /** `$1 = $1(key, item);`, which opens such a callback, or in a loop `const $1 = lookup(key, item);`. */
  lookUpItem(args: readonly Code[], lookup: string = this.name): Code {
    const cache = code.call(code.identifier(lookup), args);
    return lookup === this.name
      ? code.expressionStatement(code.assign(code.identifier(this.name), cache))
      : code.declaration("const", [code.declarator(code.identifier(this.name), cache)]);
  }

  /** `$1, 4`: where an item keeps a relay of its own. */
  placeOfRelay(subject: Instruction): Code[] {
    return [code.identifier(this.name), code.literal(this.reserve(SlotRole.Result, subject))];
  }

  /** `_latch($, 0, read)`. Where `isLive` is given and false, the latch is one that is thrown away. */
  latch(read: Code, isLive: Code | null): Code {
    const slot = this.reserve(SlotRole.Latch, null);
    this.reserve(SlotRole.Input, null);
    const cache = code.identifier(this.name);
    const home = isLive === null ? cache : code.conditional(isLive, cache, code.array([]));
    return code.call(code.identifier(this.unit.module.helperName("latch")), [
      home,
      code.literal(slot),
      read,
    ]);
  }

  /** Takes the first slot for a mark, if one is needed. */
  reserveMark(caching: Caching): void {
    if (isMarked(caching) || this.unit.module.sourceHash !== null)
      this.reserve(SlotRole.Version, null);
  }

  /**
   * Empties a cache that Fast Refresh has kept from another version of the file. An edit to an import
   * can move the slots too, so the mark also stands for `layout`.
   */
  checkMark(caching: Caching, layout: Iterable<readonly SlotLabel[]>): Code[] {
    const { sourceHash } = this.unit.module;
    // The helper that asks for a marked cache checks it too.
    if (isMarked(caching) || sourceHash === null) return [];
    const slots = [...layout].map((labels) =>
      labels.map(({ role, subject }) => `${role}${subject?.id}`),
    );
    const mark = code.literal(hash(sourceHash + slots.join(";")));
    const cleared = code.call(code.member(code.identifier(this.name), "fill"), []);
    const isCurrent = code.strictEquals(this.slot(0), mark);
    const reset = code.expressionStatement(code.assign(code.member(cleared, 0), { ...mark }));
    return [code.ifStatement(code.unary("!", isCurrent), code.block([reset]))];
  }
}

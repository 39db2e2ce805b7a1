import { code, type Code } from "@rote/edits";
import {
  closureOf,
  Flag,
  pathCode,
  type ItemCache,
  type ListPass,
  type MappedList,
  type Unit,
} from "@rote/hir";
import type { FunctionNode } from "@rote/pipeline";
import type { Caches } from "./caches.js";
import type { Inputs } from "./inputs.js";
import type { Layout } from "./layout.js";

/** Writes what gives each item of a list its cache. */
export class ListWriter {
  /** The caches in which some guard compares the array. */
  private readonly following = new Set<ItemCache>();

  constructor(
    private readonly unit: Unit<"types" | "guards">,
    private readonly layout: Layout,
    private readonly caches: Caches,
    private readonly inputs: Inputs,
  ) {
    for (const { scope, followsArray } of unit.get("guards").list)
      for (let { items } = scope; followsArray && items !== null; items = items.parent)
        this.following.add(items);
  }

  /** The statement that opens an item's code, unless it is in a loop, where it is put in its place. */
  write(cache: ItemCache): Code[] {
    const { edits } = this.unit;
    const { frame, body, first, key, item, passes } = cache;
    const items = this.caches.of(cache);
    const args = key === null ? [] : [this.inputs.read(key, cache)];
    if (item !== null) args.push(code.identifier(item.name));
    for (const { id, node } of cache.records)
      if (id >= first.start) edits.replace(node, (record) => items.sealed(record));
    if (body.parent !== null) {
      const lookup = this.unit.localName("t");
      const start = code.declaration("const", [
        code.declarator(code.identifier(lookup), this.start(passes[0]!, null, false)),
      ]);
      this.layout.at(body.parent).preludes.push({ id: -1, code: start });
      this.layout.at(first).preludes.push({ id: -2, code: items.lookUpItem(args, lookup) });
      return [];
    }
    edits.leadingParams.set(frame.node as FunctionNode, code.identifier(items.name));
    for (const pass of passes) {
      for (const { node } of pass.at.operands.filter((operand) => closureOf(operand) === frame))
        edits.replace(node, (callback) => this.start(pass, callback, this.following.has(cache)));
    }
    return [items.lookUpItem(args)];
  }

  /** `rows.map(_each($, 0, ($1, t) => { $1 = $1(t); return … ??= renderRow(t); }))`. */
  writeMapped(list: MappedList): void {
    const { unit } = this;
    const { at, callback } = list;
    const { arity, trusts } = unit.get("types").of(callback).signature!.conduct;
    const items = this.caches.create();
    items.reserveForItem(at);
    const names = Array.from({ length: Math.max(arity, 1) }, () => unit.localName("t"));
    const args = (): Code[] => names.map(code.identifier);
    const inputs = args().map((arg) => items.held({ code: arg, content: null }));
    unit.edits.replace(callback.node, (render) => {
      const result = items.value(
        at,
        trusts ? [...inputs, items.array] : inputs,
        code.call(render, args()),
        true,
      );
      const body = code.block([
        items.lookUpItem([args()[0]!]),
        code.returnStatement(items.sealed(result)),
      ]);
      return this.start(list, code.arrow([code.identifier(items.name), ...args()], body), trusts);
    });
  }

  private start(
    { at, home, source, collection, heedsCopy }: ListPass,
    callback: Code | null,
    needsArray: boolean,
  ): Code {
    if (home === undefined) return this.throwAway(callback!);
    // A link of an optional chain cannot be given a name.
    const isNamed = needsArray && collection?.has(Flag.Expression);
    const array =
      source !== null
        ? pathCode(source)
        : isNamed
          ? code.identifier(this.caches.nameOf(collection!))
          : null;
    return this.caches.of(home).list(at, callback, array, heedsCopy);
  }

  /** For a helper's call from code that has no cache. */
  private throwAway(callback: Code): Code {
    return code.call(code.identifier(this.unit.module.helperName("each")), [
      code.array([]),
      code.literal(0),
      callback,
    ]);
  }
}

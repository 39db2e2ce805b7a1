import { code, type Code } from "@rote/edits";
import { lastArguments, type GuardEmitter, type Input } from "@rote/guards";
import { pathCode, pathText, type Latches, type Unit } from "@rote/hir";
import type { Caches } from "./caches.js";
import type { Layout } from "./layout.js";

/**
 * Writes a component's latch, and has its handlers read from it:
 *   const latest = _latch($, 0, () => [todos]);
 *   _react.useInsertionEffect(latest.commit);
 *   const clear = $[_slotFor($, 2)] ??= () => { const { 0: todos } = latest(); … };
 */
export class LatchWriter {
  private readonly latches: Latches;
  private readonly name: string;
  /** Of a variable that says whether React has called the component, unless that does not matter. */
  private readonly isLive: string | null;

  constructor(private readonly unit: Unit<"latches" | "scopes" | "guards">) {
    this.latches = unit.get("latches");
    const isUsed = this.latches.entries.length > 0;
    this.name = isUsed ? unit.localName("latest") : "";
    this.isLive = this.latches.isCertain || !isUsed ? null : unit.localName("isLive");
  }

  /** What a guard compares for a variable that its handlers take from the latch: mostly nothing. */
  inputsFor(variable: Input): Input[] {
    if (this.isLive === null) return [];
    return [{ ...variable, code: code.logical(code.identifier(this.isLive), "||", variable.code) }];
  }

  /** It comes before any guard is written, since a guard may go around a relay. */
  writeHandlers(layout: Layout, caches: Caches): void {
    const { entries, handlers, relays } = this.latches;
    const latest = (...args: Code[]): Code => code.call(code.identifier(this.name), args);
    const indexOf = new Map(entries.map((path, index) => [pathText(path), index]));
    for (const [{ body }, own] of handlers) {
      const names = [...new Set(own.map(({ name }) => name))];
      const pattern = code.objectPattern(
        names,
        names.map((name) => indexOf.get(name)!),
      );
      layout.opening(body).push(code.declaration("const", [code.declarator(pattern, latest())]));
    }
    const cached = new Set(this.unit.get("guards").itemCaches);
    for (const [read, { entry: path, isPerItem }] of relays) {
      const items = this.unit.get("scopes").cacheAt(read);
      if (isPerItem && !cached.has(items!)) continue;
      const place = isPerItem ? caches.of(items!).placeOfRelay(read) : [];
      this.unit.edits.replace(read.node, (value) => {
        const relay = latest(code.literal(indexOf.get(pathText(path))!), value, ...place);
        return this.isLive === null
          ? relay
          : code.conditional(code.identifier(this.isLive), relay, pathCode(path));
      });
    }
  }

  /** The statements that follow the cache's declaration. */
  declare(cache: GuardEmitter): Code[] {
    const { entries } = this.latches;
    if (entries.length === 0) return [];
    const declare = (name: string, value: Code): Code =>
      code.declaration("const", [code.declarator(code.identifier(name), value)]);
    // By its namespace, since Next.js refuses the hook's name in a module that a server also loads.
    const hook = (): Code =>
      code.member(code.identifier(this.unit.module.importName("react", "*")), "useInsertionEffect");
    const commit = code.expressionStatement(
      code.call(hook(), [code.member(code.identifier(this.name), "commit")]),
    );
    const read = code.arrow([], code.array(entries.map(pathCode)));
    if (this.isLive === null) return [declare(this.name, cache.latch(read, null)), commit];
    // React passes `undefined` as a second argument, and a plain call, which may be in a branch, does not.
    const [args, second] = lastArguments(this.unit);
    const isByReact = code.logical(
      code.strictEquals(code.member(args, "length"), code.literal(second + 1)),
      "&&",
      code.strictEquals(code.member({ ...args }, second), code.literal(undefined)),
    );
    return [
      declare(this.isLive, code.logical(isByReact, "&&", hook())),
      declare(this.name, cache.latch(read, code.identifier(this.isLive))),
      code.ifStatement(code.identifier(this.isLive), commit),
    ];
  }
}

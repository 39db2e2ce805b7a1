import { code, type Code } from "@rote/edits";
import {
  CHILD_KEY,
  Op,
  originOf,
  pathText,
  ScopeKind,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";
import type { InspectionMode, Span } from "@rote/pipeline";
import type { Check, Input } from "./emitter.js";

const LONGEST_QUOTE = 60;

type Method = "open" | "close" | "calling" | "trusted" | "made" | "again" | "shown";

/** A piece of the source, as the runtime's `Table` has it. */
interface Quote {
  readonly code: string;
  readonly line: number;
  readonly column: number;
}

/** What the runtime is told of a guard. The emitter completes it. */
export interface Site {
  readonly index: number;
  readonly check: Check;
  readonly trail: number;
  readonly results: number[];
  isExpression: boolean;
}

/** What the runtime is told of a call that is trusted. */
export interface TrustedCall {
  readonly call: Instruction;
  readonly functions: readonly { source: string | null; name: string; isKnownModule: boolean }[];
  /** The calls whose results it is given. */
  readonly after: readonly Instruction[];
}

/**
 * The table by which the runtime knows one function's guards under `verify` or `profile`:
 *   function _guards() { return _guards.inspector ??= _inspect("{…}"); }
 * Unlike a variable, a declared function exists before any statement of its module has run.
 */
export class Inspection {
  private readonly sites: Site[] = [];
  private readonly calls = new Map<Instruction, TrustedCall & { index: number }>();
  private readonly makers: Quote[] = [];
  private readonly returns: Quote[] = [];
  private name: string | null = null;

  constructor(
    private readonly unit: Unit<"guards">,
    readonly mode: InspectionMode,
    /** The scopes whose results React reads only in the first render. */
    private readonly initialScopes: ReadonlySet<Scope>,
  ) {}

  /** `_guards().method(args)`. */
  call(method: Method, args: readonly Code[]): Code {
    this.name ??= this.unit.module.uniqueName("guards");
    return code.call(code.member(code.call(code.identifier(this.name), []), method), args);
  }

  addSite(check: Check, trail: number): Site {
    this.sites.push({ index: this.sites.length, check, trail, results: [], isExpression: false });
    return this.sites.at(-1)!;
  }

  /** Has the call's result noted, so that a stale value can be traced to it. */
  addCall(trusted: TrustedCall): void {
    const index = this.calls.size;
    this.calls.set(trusted.call, { ...trusted, index });
    this.wrap(trusted.call, "trusted", this.call("calling", [code.literal(index)]));
  }

  /** Has the place noted at which an object is made. `name` is what a function would be called there. */
  addMaker(value: Instruction, name: string): void {
    this.wrap(value, "made", code.literal(this.makers.push(this.quote(value.node, name)) - 1));
  }

  /** Has what a component returns checked, and its children rendered as in the source. */
  shown({ frame, statement }: Instruction, value: Code): Code {
    const { module, target } = this.unit;
    if (!this.mode.verify || target.kind !== "component" || frame.parent !== null) return value;
    const index = this.returns.push(this.quote(statement.node)) - 1;
    const react = code.identifier(module.importName("react", "*"));
    return this.call("shown", [code.literal(index), react, value]);
  }

  private wrap({ node }: Instruction, method: Method, first: Code): void {
    this.unit.edits.replace(node, (value) => this.call(method, [first, value]));
  }

  private textOf({ start, end }: Pick<Span, "start" | "end">): string {
    const limit = Math.min(end ?? 0, (start ?? 0) + 16 * LONGEST_QUOTE);
    const text = this.mode.source.slice(start ?? 0, limit).replace(/\s+/g, " ");
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 1)}…` : text;
  }

  private quote(span: Span, text: string = this.textOf(span)): Quote {
    const { line = 1, column = 0 } = span.loc?.start ?? {};
    return { code: text, line, column: column + 1 };
  }

  /** An input's name, at the place where the function gets or makes it. */
  private quoteInput({ content }: Input, subject: Instruction): Quote {
    if (content === null) return this.quote(subject.node, "the item");
    if ("steps" in content) {
      const { definition, variable } = content;
      const origin = definition === null ? null : originOf(definition);
      const isMerged = origin === null || origin.op === Op.Phi || origin.op === Op.Cell;
      return this.quote(isMerged ? variable.node : origin.node, pathText(content));
    }
    if (!("op" in content)) return this.quote(content.node, content.name);
    if (content.op === Op.Param) return this.quote(content.node, "the argument");
    const isAttribute =
      content.parent?.op === Op.Jsx && content.key !== CHILD_KEY && content.op !== Op.Spread;
    const name = (isAttribute && content.key) || this.textOf(content.node);
    return this.quote(originOf(content).node, name);
  }

  private describeSite(site: Site, scope: Scope | undefined): object {
    const { check, trail, results, isExpression } = site;
    const { subject, slot, inputs, isExact = false } = check;
    const run = scope?.kind === ScopeKind.Run ? scope : null;
    return {
      ...this.quote(run ? { ...run.first.node, end: run.last.node.end } : subject.node),
      slot,
      inputs: inputs.map((input) => this.quoteInput(input, subject)),
      results,
      trail,
      isExact,
      isInTry: subject.block.inTry,
      isManual: scope?.kind === ScopeKind.Manual,
      isInitial: scope !== undefined && this.initialScopes.has(scope),
      call: (isExpression ? this.calls.get(subject)?.index : null) ?? null,
    };
  }

  /** Writes the table, once all guards are written. */
  declare(): void {
    const { unit, name, mode, calls } = this;
    if (name === null) return;
    const { module, target } = unit;
    // A run and an expression may have the same root.
    const [runs, expressions] = [new Map<Instruction, Scope>(), new Map<Instruction, Scope>()];
    for (const { scope } of unit.get("guards").list)
      (scope.kind === ScopeKind.Run ? runs : expressions).set(scope.root, scope);
    const table = {
      file: module.filename,
      name: target.name,
      line: this.quote(target.node, "").line,
      version: module.sourceHash,
      verify: mode.verify,
      profile: mode.profile,
      sites: this.sites.map((site) =>
        this.describeSite(site, (site.isExpression ? expressions : runs).get(site.check.subject)),
      ),
      calls: Array.from(calls.values(), ({ call, functions, after }) => ({
        ...this.quote(call.node),
        functions,
        after: after.map((earlier) => calls.get(earlier)!.index),
      })),
      makers: this.makers,
      returns: this.returns,
    };
    const inspect = code.identifier(module.helperName("inspect"));
    const inspector = code.assign(
      code.member(code.identifier(name), "inspector"),
      code.call(inspect, [code.literal(JSON.stringify(table))]),
      "??=",
    );
    const body = code.block([code.returnStatement(inspector)]);
    unit.edits.declarations.push({
      before: target.topLevel,
      code: code.functionDeclaration(name, [], body),
    });
  }
}

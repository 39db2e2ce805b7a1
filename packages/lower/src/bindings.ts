import type { Node } from "@babel/types";
import {
  appended,
  Instruction,
  NOTHING,
  Op,
  Variable,
  type Frame,
  type HirFunction,
  type Unit,
  type VariableKind,
} from "@rote/hir";
import type { OuterBinding } from "@rote/pipeline";

/** A name that may be a variable of the function, and so differ in every render. */
export const PERHAPS_LOCAL: OuterBinding = {
  kind: "enclosing",
  source: null,
  imported: null,
  changes: true,
};

/** Resolves names to variables as lowering enters and leaves lexical scopes. */
export class Bindings {
  private readonly visible = new Map<string, Variable | undefined>();
  private readonly declared: Variable[] = [];
  /** Parallel to `declared`: what each one hides. */
  private readonly hidden: (Variable | undefined)[] = [];
  /** By variable id: its newest captures, outermost first. */
  private readonly captureChains: (Instruction[] | null)[] = [];
  private readonly outer = new Map<string, OuterBinding>();

  constructor(
    private readonly fn: HirFunction,
    private readonly unit: Unit<never>,
  ) {}

  /** Opens a scope; pass the result to `close`. */
  open(): number {
    return this.declared.length;
  }

  close(mark: number): void {
    while (this.declared.length > mark)
      this.visible.set(this.declared.pop()!.name, this.hidden.pop());
  }

  /** Declares a name, unless it has been declared since the mark `sharedSince`. */
  declare(
    name: string,
    kind: VariableKind,
    frame: Frame,
    node: Node,
    sharedSince = Infinity,
  ): Variable {
    const hidden = this.visible.get(name);
    const firstShared = this.declared[sharedSince];
    if (hidden !== undefined && firstShared !== undefined && hidden.id >= firstShared.id)
      return hidden;
    const variable = this.create(name, kind, frame, node);
    this.declared.push(variable);
    this.hidden.push(hidden);
    this.visible.set(name, variable);
    return variable;
  }

  /** Makes a variable that no scope lists. */
  create(name: string, kind: VariableKind, frame: Frame, node: Node): Variable {
    const variable = new Variable(this.fn.variables.length, name, kind, frame, node);
    this.fn.variables.push(variable);
    this.reserve(name);
    this.captureChains.push(null);
    return variable;
  }

  lookup(name: string): Variable | undefined {
    return this.visible.get(name);
  }

  /** Keeps generated names apart from this one. */
  reserve(name: string): void {
    this.unit.names.add(name);
  }

  /** Takes a name for a variable whose declaration lowering does not see. */
  assumeLocal(name: string): void {
    this.outer.set(name, PERHAPS_LOCAL);
    this.reserve(name);
  }

  outerBinding(name: string): OuterBinding {
    let binding = this.outer.get(name);
    if (binding === undefined) {
      this.outer.set(name, (binding = this.unit.target.resolve(name)));
      this.reserve(name);
    }
    return binding;
  }

  /** The `Capture` through which `frame` sees an outer variable, made on first use. */
  capture(variable: Variable, frame: Frame, node: Node): Instruction {
    const chain = (this.captureChains[variable.id] ??= []);
    for (let index = chain.length - 1; index >= 0; index--) {
      if (chain[index]!.frame === frame) return chain[index]!;
    }
    const parent = frame.parent!;
    const outer = parent === variable.frame ? null : this.capture(variable, parent, node);
    if (outer === null) variable.firstCapturer ??= frame;
    const { instructions } = this.fn;
    const operands = outer === null ? NOTHING : [outer];
    const parameters = frame.body.statements[0]!;
    const id = instructions.length;
    const capture = new Instruction(
      id,
      Op.Capture,
      operands,
      variable.name,
      node,
      frame.entry,
      parameters,
    );
    capture.variable = variable;
    instructions.push(capture);
    frame.captures = appended(frame.captures, capture);
    chain.length = outer === null ? 0 : chain.indexOf(outer) + 1;
    chain.push(capture);
    return capture;
  }
}

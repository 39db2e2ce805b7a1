import {
  CHILD_KEY,
  childrenOf,
  Op,
  pathText,
  ScopeKind,
  TAG_KEY,
  type Instruction,
  type Scope,
  type Unit,
} from "@rote/hir";

type Given = Unit<"hir" | "uses" | "paths" | "reactivity" | "guards">;

/** Longer code is described, not quoted. */
const LONGEST_QUOTE = 32;

const NOUNS: Partial<Record<Op, string>> = {
  [Op.Array]: "the array",
  [Op.Object]: "the object",
  [Op.Function]: "the function",
};

/** Short names for values, in the user's own words where there are any. */
export class Names {
  private readonly guardAt = new Map<Instruction, Scope>();

  constructor(
    private readonly unit: Given,
    private readonly source: string,
  ) {
    for (const { scope } of unit.get("guards").list) {
      if (scope.kind !== ScopeKind.Run) this.guardAt.set(scope.root, scope);
    }
  }

  ofValue(value: Instruction): string {
    const { op, name, operands } = value;
    const [first] = operands;
    if (op === Op.Jsx) return `<${name || (first?.key === TAG_KEY ? this.ofValue(first) : "")}>`;
    const text = this.quote(value);
    if (text.length <= LONGEST_QUOTE) return text;
    if (op === Op.Call) return `${this.ofValue(first!)}(…)`;
    if (op === Op.MethodCall && name !== "") return `${this.ofValue(first!)}.${name}(…)`;
    if (op === Op.New) return `new ${this.ofValue(first!)}(…)`;
    return NOUNS[op] ?? `${text.slice(0, LONGEST_QUOTE - 1)}…`;
  }

  /** The variables or the attribute that take a scope's result, or else its code. */
  ofScope({ kind, root, outputs, temporaries }: Scope): string {
    if (kind === ScopeKind.Run) {
      const variables = outputs.map(({ name }) => name);
      const results = [...variables, ...temporaries.map((value) => this.ofValue(value))];
      return results.join(", ") || this.ofValue(root);
    }
    const store = this.unit.get("uses").storeOf(root);
    if (store !== undefined) return store.name;
    const isAttribute = root.parent?.op === Op.Jsx && root.op !== Op.Jsx && root.key !== CHILD_KEY;
    return (isAttribute && root.key) || this.ofValue(root);
  }

  /** An operand that a guard compares. One too long to quote is told by what it changes with. */
  ofInput(input: Instruction): string[] {
    const guard = this.guardAt.get(input);
    if (guard !== undefined) return [this.ofScope(guard)];
    const text = this.quote(input);
    const names = text.length <= LONGEST_QUOTE ? [text] : this.changingParts(input);
    return names.length > 0 ? names : [this.ofValue(input)];
  }

  private changingParts(part: Instruction): string[] {
    if (!this.unit.get("reactivity")[part.id]) return [];
    const guard = this.guardAt.get(part);
    if (guard !== undefined) return [this.ofScope(guard)];
    if (part.op === Op.Load) return [pathText(this.unit.get("paths").from(part))];
    if (part.op === Op.Capture) return [part.name];
    const { instructions } = this.unit.get("hir");
    const inner = part.op === Op.Function ? part.operands : childrenOf(part, instructions);
    return inner.flatMap((child) => this.changingParts(child));
  }

  /** The start of a value's code, on one line. */
  private quote({ node }: Instruction): string {
    const end = Math.min(node.end!, node.start! + 16 * LONGEST_QUOTE);
    return this.source.slice(node.start!, end).replace(/\s+/g, " ");
  }
}

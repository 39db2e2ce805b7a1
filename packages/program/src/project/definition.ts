import type * as t from "@babel/types";
import { NO_VARIABLES, type OuterName, type Summary, type Surroundings } from "@rote/hir";
import { OUTSIDE_TYPE } from "@rote/knowledge";
import type { FunctionNode, Target } from "@rote/pipeline";
import type { LexicalScope } from "../scope.js";
import { inferKind } from "../selection.js";
import { nameOf, type FunctionSite } from "../site.js";
import { lazyImportOf, type LazyImport } from "./lazy-imports.js";
import type { SourceFile } from "./source-file.js";

/** What a round gets for a definition that it has missed. The round is then run again. */
const NO_SUMMARY: Summary = { type: OUTSIDE_TYPE, outerWrites: NO_VARIABLES };

/** `() => value`, or for a pattern `() => { const { name } = value; return name; }`. */
export function asFunction(node: t.Node, name: string | null): FunctionNode {
  let body: unknown =
    node.type === "ClassDeclaration" ? { ...node, type: "ClassExpression", id: null } : node;
  if (node.type === "VariableDeclarator") {
    const declaration = { type: "VariableDeclaration", kind: "const", declarations: [node] };
    const result = { type: "ReturnStatement", argument: { type: "Identifier", name } };
    body = { type: "BlockStatement", body: [declaration, result], directives: [] };
  }
  const { start, end, loc } = node;
  return {
    type: "ArrowFunctionExpression",
    params: [],
    body,
    start,
    end,
    loc,
  } as unknown as FunctionNode;
}

/** No identifier is spelt so. */
const LOADED = "import()";

/**
 * `lazy(load, Page)` in the place of `lazy(load)`. As with any wrapper, the result then counts as doing
 * all that `Page` does, beside what the wrapper does itself.
 */
function withLoaded(call: t.CallExpression): t.CallExpression {
  const { start, end, loc } = call.arguments[0]!;
  const loaded = { type: "Identifier", name: LOADED, start, end, loc } as t.Identifier;
  return { ...call, arguments: [...call.arguments, loaded] };
}

/** What is left of a definition once its tree is dropped. */
export type Concluded = Pick<Definition, "summary" | "isEntangled">;

/** A function, or the expression that gives a variable its value: what is summarised as one. */
export class Definition implements Target {
  readonly node: FunctionNode;
  readonly name: string | null;
  readonly kind: Target["kind"];
  readonly caching = "never";
  readonly selfName = null;
  readonly topLevel: t.Statement;
  readonly site: FunctionSite | null;
  /** Null until it is first needed. In a cycle it is what is known so far. */
  summary: Summary | null = null;
  isFinal = false;
  /** Whether it was summarised in one cycle with another file's code. */
  isEntangled = false;
  private readonly loads: LazyImport | null;

  /** @param variable The name that a pattern is there for. */
  constructor(
    readonly file: SourceFile,
    value: t.Node,
    private readonly scope: LexicalScope,
    variable: string | null,
  ) {
    const site = (this.site = file.survey.siteOf.get(value) ?? null);
    this.loads = value.type === "CallExpression" ? lazyImportOf(value) : null;
    const whole = this.loads === null ? value : withLoaded(value as t.CallExpression);
    this.node = site === null ? asFunction(whole, variable) : (value as FunctionNode);
    this.name = site && (nameOf(site) ?? "default");
    this.kind = site === null ? "other" : inferKind(site, file.module.filename);
    this.topLevel = site?.topLevel ?? file.module.program.body[0]!;
  }

  get surroundings(): Surroundings {
    return this.file.summarySurroundings;
  }

  /** Takes over what was found in an earlier tree of the same text. */
  resume({ summary, isEntangled }: Concluded): void {
    this.summary = summary;
    this.isEntangled = isEntangled;
    this.isFinal = true;
  }

  resolve(name: string): OuterName {
    const { file, loads } = this;
    if (name !== LOADED) return file.names.resolve(name, this.scope, this.site);
    return file.owner.questions.nameOf({
      key: `import ${loads!.name} ${loads!.source}`,
      kind: "module",
      changes: false,
      imports: { ...loads!, isMacro: false },
    });
  }

  summarised(): Summary {
    if (!this.isFinal) this.file.owner.graph.summariser.need(this);
    return this.summary ?? NO_SUMMARY;
  }
}

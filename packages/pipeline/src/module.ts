import type {
  ArrowFunctionExpression,
  Comment,
  FunctionDeclaration,
  FunctionExpression,
  Node,
  Statement,
} from "@babel/types";
import type { Options } from "./environment.js";

export type FunctionNode = FunctionDeclaration | FunctionExpression | ArrowFunctionExpression;

/** What a name means outside the compiled function. */
export interface OuterBinding {
  /** "enclosing" is a function or block around the compiled function; "global" is undeclared. */
  readonly kind: "import" | "module" | "enclosing" | "global";
  /** Of an import, or of a top-level `require`: the module, and the name, "default" or "*". */
  readonly source: string | null;
  readonly imported: string | null;
  /** Whether it can be given another value, in its own module or by another render. */
  readonly changes: boolean;
}

export const GLOBAL_BINDING: OuterBinding = {
  kind: "global",
  source: null,
  imported: null,
  changes: false,
};

/** A name that never changes, and that the top level of the module cannot see. */
export const ENCLOSED_CONSTANT: OuterBinding = { ...GLOBAL_BINDING, kind: "enclosing" };
/**
 * How a function may ask for its cache, which is a hook. React 19 hands caches out by call order,
 * and lets that order change.
 * - "always": it is called only where a hook may be.
 * - "kept": so is this, but a plain call ahead of it may shift the order. It takes a real hook too,
 *   by which each call knows its own cache.
 * - "tentative": it may be called anywhere. It marks its cache with its closure, and does without
 *   if it gets none. Before React 19 it asks only if it has the arguments that React passes.
 */
export type Caching = "always" | "kept" | "tentative" | "never";

/** Code that React never renders: a class's member, a plain function, or a module's top level. */
export type HookBar = "class" | "function" | "module";

/** A function chosen for compilation, or only to be checked. */
export interface Target {
  readonly node: FunctionNode;
  readonly name: string | null;
  readonly kind: "component" | "hook" | "other";
  /** The top-level statement that holds it. */
  readonly topLevel: Statement;
  readonly caching: Caching;
  /** A name that means this function, and no other, at the start of its body. */
  readonly selfName: string | null;
  /** Why it may call no hook. Only `validateUncompiledFunctions` sets it. */
  readonly hookBar?: HookBar | undefined;
  resolve(name: string): OuterBinding;
}

/** What compiled code calls: React's `c`, and the functions of `@rote/runtime`. */
export type Helper =
  | "cache"
  | "byReact"
  | "own"
  | "keep"
  | "slotFor"
  | "each"
  | "items"
  | "seal"
  | "steady"
  | "latch"
  | "hold"
  | "peek"
  | "watch"
  | "touch"
  | "renew";

/** A comment that turns a React lint rule off, and the text that it covers. */
export interface Suppression {
  readonly comment: Comment;
  readonly start: number;
  readonly end: number;
}

/** What a pass may know and ask of the module around the function. */
export interface ModuleContext {
  readonly filename: string | null;
  readonly options: Options;
  readonly suppressions: readonly Suppression[];
  /** Set where Fast Refresh must drop the cache after an edit. */
  readonly sourceHash: string | null;
  hasCommentWithin(span: Pick<Node, "start" | "end">): boolean;
  /** The declaration that imports from `source`, if the module has one. */
  importOf(source: string): Node | null;
  /** Whether the module shows that its components run on a server alone. */
  isServerOnly(): boolean;

  /** A module-level name that nothing in the module uses. */
  uniqueName(base: string): string;
  /** The local name of an import, which is added if the function's edits are kept. */
  importName(source: string, imported: string): string;
  /** The local name of a helper, which is imported or written into the module likewise. */
  helperName(helper: Helper): string;
}

/** How the variables that hold constant elements are named, by which a compiled module is known too. */
export const SHARED_ELEMENT = "_roteElement";

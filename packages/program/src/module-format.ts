import type * as t from "@babel/types";
import type { ResolvedOptions } from "@rote/options";
import { SHARED_ELEMENT } from "@rote/pipeline";
import { lastName } from "./callees.js";
import type { Module } from "./module.js";
import type { Binding, LexicalScope } from "./scope.js";
import type { Survey } from "./survey.js";

const REACT_RUNTIME = "react/compiler-runtime";
const POLYFILL_RUNTIME = "react-compiler-runtime";
export const ROTE_RUNTIME = "@rote/runtime";

/** The name by which compiled code imports Rote's runtime. */
export function sharedRuntimeOf({ sharedRuntime }: ResolvedOptions): string {
  return typeof sharedRuntime === "string" ? sharedRuntime : ROTE_RUNTIME;
}

/** The module that exports the cache hook, `c`. */
export function runtimeOf(options: ResolvedOptions): string {
  if (options.sharedRuntime) return sharedRuntimeOf(options);
  return options.target === "19" ? REACT_RUNTIME : POLYFILL_RUNTIME;
}

function isWatchHelper({ name, imported, declaration }: Binding): boolean {
  if (!/^_(watch|touch|scan)/.test(name)) return false;
  if (declaration?.type !== "FunctionDeclaration")
    return imported === "watch" || imported === "touch";
  const last = declaration.params.at(-1);
  return (
    last?.type === "AssignmentPattern" &&
    lastName(last.left) === "depth" &&
    lastName(declaration.params[0]!) === "value"
  );
}

/** Whether Rote or React Compiler has been here. */
export function isCompiled(root: LexicalScope, options: ResolvedOptions): boolean {
  for (const binding of root.bindings.values()) {
    // A function that only watches, or only has constant elements, has no cache.
    if (isWatchHelper(binding) || binding.name.startsWith(SHARED_ELEMENT)) return true;
    const { source, imported } = binding;
    if (imported === "*" && source === REACT_RUNTIME) return true;
    if (imported !== "c") continue;
    if (source === options.sharedRuntime) return true;
    if (source === REACT_RUNTIME || source === POLYFILL_RUNTIME || source === ROTE_RUNTIME) {
      return true;
    }
  }
  return false;
}

function isModuleSyntax(statement: t.Statement): boolean {
  if (statement.type !== "ImportDeclaration" && !statement.type.startsWith("Export")) return false;
  const { importKind, exportKind } = statement as { importKind?: string; exportKind?: string };
  return (importKind ?? exportKind ?? "value") === "value";
}

/** Whether an `import` would turn the file into something else. */
export function isCommonJs({ program, filename }: Module, { mentions }: Survey): boolean {
  if (program.body.some(isModuleSyntax) || /\.m[jt]sx?$/.test(filename ?? "")) return false;
  if (program.sourceType !== "module" || /\.c[jt]sx?$/.test(filename ?? "")) return true;
  if (program.body.some(({ type }) => type === "TSExportAssignment")) return true;
  return mentions.nodes.some(
    ({ name }, index) =>
      (name === "require" || name === "module" || name === "exports") &&
      mentions.scopes[index]!.lookup(name) === undefined,
  );
}

/** Added code goes after the leading imports, and before anything that runs. */
export function firstStatementToRun({ body }: t.Program): t.Statement {
  return body.find(({ type }) => type !== "ImportDeclaration")!;
}

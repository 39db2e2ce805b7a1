// What a file's names stand for, as far as its own text tells. Other files resolve their imports by it.
import type * as t from "@babel/types";
import { withoutCasts } from "@rote/edits";
import { isComponentName } from "@rote/knowledge";
import type { Binding } from "../scope.js";
import { findExports, type Export } from "./exports.js";
import type { SourceFile } from "./source-file.js";

/** Plain data, so that it can be kept between builds. */
export interface Declaration {
  /** Names its variable within the file. It holds no `#`, which parts it from the file's name in an id. */
  readonly key: string;
  readonly kind: "module" | "enclosing" | "global";
  /** Whether it can be given another value while components render. */
  readonly changes: boolean;
  readonly imports?: { readonly source: string; readonly name: string; readonly isMacro: boolean };
  /** The key of `formatDate`, in `const format = formatDate`. */
  readonly aliases?: string | undefined;
  /** The property and the key of each `Menu.Item = Item`. */
  readonly statics?: readonly (readonly [string, string])[] | undefined;
}

export interface Outline {
  /** Those of the top level. */
  readonly declarations: readonly Declaration[];
  /** The name and the key of each export. A type has no declaration. */
  readonly exports: readonly (readonly [string, string])[];
  /** The sources of `export *`. */
  readonly stars: readonly string[];
}

export function keyOf({ name, scope }: Binding): string {
  return scope.parent === null ? name : `${name}@${scope.node.start}`;
}

export function declarationOf(binding: Binding, statics?: Declaration["statics"]): Declaration {
  const { source, imported, scope, isMacro, isReassigned, declaration } = binding;
  const key = keyOf(binding);
  const kind = scope.parent === null ? "module" : "enclosing";
  if (source !== null && (isMacro || !isReassigned))
    return { key, kind, changes: false, imports: { source, name: imported!, isMacro } };
  const isPlain =
    declaration?.type === "VariableDeclarator" &&
    declaration.id.type === "Identifier" &&
    !isReassigned;
  const value = isPlain && declaration.init ? withoutCasts(declaration.init) : null;
  const isAlias =
    value?.type === "Identifier" && kind === "module" && scope.bindings.has(value.name);
  return {
    key,
    kind,
    // A module has made its own assignments before anything renders.
    changes: kind === "module" ? binding.isReassignedLater : isReassigned,
    aliases: isAlias ? value.name : undefined,
    statics,
  };
}

export function outlineOf(file: SourceFile): Outline {
  const { root, statics, siteOf, assignedGlobals } = file.survey;
  const declarations: Declaration[] = [];
  const declareValue = (value: t.Node, name: string): string => {
    const { key } = file.variableFor(value, root, name.replaceAll("#", "%23"));
    declarations.push({ key, kind: "module", changes: false });
    return key;
  };

  const staticsByOwner = new Map<string, [string, string][]>();
  for (const [path, value] of statics) {
    const owner = path.slice(0, path.indexOf("."));
    const property = path.slice(owner.length + 1);
    if (!isComponentName(owner) || !(isComponentName(property) || siteOf.has(value))) continue;
    const key = value.type === "Identifier" ? value.name : declareValue(value, path);
    if (value.type === "Identifier" && !root.bindings.has(key))
      declarations.push({ key, kind: "global", changes: assignedGlobals.has(key) });
    if (!staticsByOwner.has(owner)) staticsByOwner.set(owner, []);
    staticsByOwner.get(owner)!.push([property, key]);
  }
  for (const [name, binding] of root.bindings)
    declarations.push(declarationOf(binding, staticsByOwner.get(name)));

  const declareExport = (found: Export, name: string): string => {
    if ("local" in found) return found.local;
    const key = `export ${name}`;
    if ("value" in found) return declareValue(found.value, key);
    const imports = { source: found.source, name: found.imported, isMacro: false };
    declarations.push({ key, kind: "module", changes: false, imports });
    return key;
  };
  const { named, stars } = findExports(file.module.program);
  const exports = Array.from(named, ([name, found]) => [name, declareExport(found, name)] as const);
  return { declarations, exports, stars };
}

import type * as t from "@babel/types";
import { walk } from "@rote/edits";
import { AUTODEPS, FIRE, MARKER_SOURCES } from "@rote/knowledge";
import { createDiagnostic, type Diagnostic, type Environment } from "@rote/pipeline";
import { uncompiledAutodeps, uncompiledFire } from "./catalogue.js";
import { holdsExports, keyName, type Binding } from "./scope.js";
import type { Survey } from "./survey.js";

/**
 * Reports each `fire` and `AUTODEPS` outside the functions in `rewritten`. Those within are the
 * concern of the transforms, which rewrite them or say why they cannot.
 */
export function findLeftoverMarkers(
  program: t.Program,
  { mentions }: Survey,
  rewritten: ReadonlySet<t.Node>,
  { enableFire, inferEffectDependencies }: Environment,
): Diagnostic[] {
  const found: Diagnostic[] = [];
  if (!enableFire && inferEffectDependencies === null) return found;
  const imports = new Map<t.Node, Binding>();
  mentions.nodes.forEach((node, index) => {
    const binding = mentions.scopes[index]!.lookup(node.name);
    if (binding?.source && MARKER_SOURCES.includes(binding.source)) imports.set(node, binding);
  });
  const exportAt = (node: t.Node): string | null | undefined => {
    if (node.type !== "MemberExpression") return imports.get(node)?.imported;
    const module = imports.get(node.object);
    return module && holdsExports(module) ? keyName(node.property, node.computed) : null;
  };
  walk(program, (node) => {
    const name = exportAt(node);
    if (name === FIRE && enableFire) found.push(createDiagnostic(uncompiledFire, node, undefined));
    if (name === AUTODEPS && inferEffectDependencies !== null) {
      found.push(createDiagnostic(uncompiledAutodeps, node, undefined));
    }
    return !rewritten.has(node) && !declaresImport(node, imports);
  });
  return found.sort((a, b) => a.span.start! - b.span.start!);
}

function declaresImport(node: t.Node, imports: ReadonlyMap<t.Node, Binding>): boolean {
  if (node.type !== "VariableDeclarator") return node.type === "ImportDeclaration";
  if (node.id.type !== "ObjectPattern") return imports.has(node.id);
  return node.id.properties.some((property) => "value" in property && imports.has(property.value));
}

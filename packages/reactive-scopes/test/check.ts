import { pathText, Pruned, ScopeKind } from "@rote/hir";
import { analyse } from "../../effects/test/check.js";

/** Runs the passes through `last`, and prints scopes in the words of the source. */
export function scopesOf(body, last) {
  const { unit, textOf } = analyse(body, last);
  const { scopes } = unit.get("scopes");
  const nameOf = (scope) =>
    scope.kind === ScopeKind.Run
      ? `run of ${scope.outputs.map(({ name }) => name).join(", ") || "no variable"}`
      : textOf(scope.root);
  const pruning = unit.find("guards")?.pruning ?? unit.find("pruning");
  const guardOf = (scope) => unit.find("guards")?.list.find((guard) => guard.scope === scope);

  /** "live" before the inputs are known, then "on a, b"; or why the scope has no guard. */
  function fateOf(scope) {
    if (!pruning.isLive(scope)) return Pruned[pruning.reasonOf(scope)];
    const guard = guardOf(scope);
    if (guard === undefined) return "live";
    const inputs = [
      ...guard.dependencies.map(({ path }) => pathText(path)),
      ...guard.lifted.map((part) => `lifted ${textOf(part)}`),
    ];
    return `on ${inputs.sort().join(", ") || "nothing"}`;
  }

  return { scopes, nameOf, textOf, fateOf };
}

/** The fate of the one scope with this name. */
export function fateAfter(last, body, name) {
  const { scopes, nameOf, fateOf } = scopesOf(body, last);
  const found = scopes.filter((scope) => nameOf(scope) === name);
  if (found.length !== 1)
    throw new Error(`"${name}" is not one of: ${scopes.map(nameOf).join("; ")}`);
  return fateOf(found[0]);
}

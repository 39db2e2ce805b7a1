import { isBrowserState, isComponentName, isHookName } from "@rote/knowledge";
import type { WhenRun } from "@rote/pipeline";
import { Role, type FunctionSite } from "./site.js";
import type { Survey } from "./survey.js";

/** A function that others call, as opposed to a component, a hook or a class's method. */
function isHelper({ holder, role, isSealed }: FunctionSite): boolean {
  if (holder === null || isSealed || isHookName(holder)) return false;
  const isItsValue = role === Role.Named || role === Role.Wrapped || role === Role.Observed;
  return !isItsValue || !isComponentName(holder);
}

/**
 * The module's plain functions that must run whenever they are called, because they or the helpers
 * that they use call a hook, read the clock or read the browser's state. Keyed by their variables.
 *
 * Cost: O(names in helpers).
 */
export function findVolatileFunctions({ sites, mentions }: Survey): ReadonlyMap<string, WhenRun> {
  const reasons = new Map<string, WhenRun>();
  const helpers = sites.filter(isHelper);
  const users = new Map(helpers.map(({ holder }) => [holder!, [] as string[]]));
  for (const { holder, callsHook, whenRun, firstMention, mentionsEnd } of helpers) {
    const reason = callsHook ? "hook" : whenRun;
    if (reason !== null) reasons.set(holder!, reason);
    for (let index = firstMention; index < mentionsEnd; index++) {
      const { name, type } = mentions.nodes[index]!;
      if (type === "JSXIdentifier") continue;
      const usersOfName = users.get(name);
      if (usersOfName === undefined && !isBrowserState(name)) continue;
      const binding = mentions.scopes[index]!.lookup(name);
      if (binding?.scope.parent === null) usersOfName?.push(holder!);
      else if (binding === undefined && !reasons.has(holder!)) reasons.set(holder!, "browser");
    }
  }
  // A map's iterator also yields what is added meanwhile.
  for (const [name, reason] of reasons) {
    for (const user of users.get(name)!) if (!reasons.has(user)) reasons.set(user, reason);
  }
  return reasons;
}

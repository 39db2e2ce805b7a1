// Which uses of an import have to stay as written.
import type { Instruction } from "@rote/hir";
import type { Environment } from "@rote/pipeline";
import { isMacroModule } from "../names/tools.js";
import { AS_WRITTEN, KEPT_BY_NAME } from "./known/as-written.js";
import { describedAsWritten } from "./module-types.js";

/** What is left of the paths in `asWritten`, for a value that comes from an import. */
export class KeptUses {
  /** Whether the calls, templates and elements that start with the value itself are kept. */
  readonly isWhole: boolean;

  constructor(private readonly paths: readonly (readonly string[])[]) {
    this.isWhole = paths.some(({ length }) => length === 0);
  }

  /** A name may come anywhere in a chain: `FadeIn.duration(9).withCallback(…)`. */
  member(name: string): KeptUses {
    const rest = after(this.paths, name);
    return rest.length === 0 ? this : new KeptUses([...new Set([...this.paths, ...rest])]);
  }
}

function after(paths: readonly (readonly string[])[], name: string): string[][] {
  return paths.filter(([first]) => first === name || first === "*").map((path) => path.slice(1));
}

const EVERY_USE = new KeptUses([[]]);

/** Null if no tool reads the uses of an outer name. */
export function keptUsesOf(
  { name, binding: { source, imported } }: Instruction,
  { customMacros, moduleTypeProvider }: Readonly<Environment>,
): KeptUses | null {
  if (customMacros.length > 0 && customMacros.some((macro) => macro.split(".")[0] === name))
    return EVERY_USE;
  if (source === null) return null;
  if (KEPT_BY_NAME.has(name) || KEPT_BY_NAME.has(imported ?? "")) return EVERY_USE;
  const own = AS_WRITTEN.get(source);
  const given = describedAsWritten(source, moduleTypeProvider);
  const isMacro = isMacroModule(source);
  if (own === undefined && given === undefined) return isMacro ? EVERY_USE : null;
  const all = [...(own ?? []), ...(given ?? [])].map((path) => path.split("."));
  const paths = imported === "*" || imported === null ? all : after(all, imported);
  if (paths.length > 0) return new KeptUses(paths);
  return isMacro ? EVERY_USE : null;
}

/** Whether a package is known to have this export, because a tool reads its uses. */
export function isKeptExport(source: string, name: string): boolean {
  return AS_WRITTEN.get(source)?.some((path) => path.split(".")[0] === name) === true;
}
